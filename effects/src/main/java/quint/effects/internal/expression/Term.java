package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.CounterName;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/** A checked expression: its type, the node that evaluates it, and its wording. */
public sealed interface Term {
  /** The type, for error messages. */
  String sort();

  /**
   * A number.
   *
   * @param constant its value, if that is known before the game
   * @param property its name, if it is a number of the card that a filter looks at
   * @param counted what it counts, if it is a count
   * @param counter whose counter it is, if it is one
   */
  record Num(
      Formula formula,
      String text,
      @Nullable Integer constant,
      @Nullable String property,
      @Nullable NounPhrase counted,
      @Nullable CounterName counter)
      implements Term {
    /** How rules text speaks of a chosen number. */
    public static final String CHOSEN = "that number";

    /** How rules text speaks of numbers that a script has named. */
    public static final List<String> LETTERS = List.of("X", "Y", "Z");

    public static Num of(int value) {
      return new Num(game -> value, String.valueOf(value), value, null, null, null);
    }

    public static Num of(Formula formula, String text) {
      return new Num(formula, text, null, null, null, null);
    }

    public boolean is(int value) {
      return constant != null && constant == value;
    }

    /** As a count before a plural: "three", or "X" when a clause about X must follow. */
    public String quantity() {
      return constant != null
          ? English.number(constant)
          : text.equals(CHOSEN) ? "that many" : LETTERS.contains(text) ? text : "X";
    }

    /** What to add to a clause that used {@link #quantity}. */
    public String meaning() {
      return constant != null || text.equals(CHOSEN) || LETTERS.contains(text)
          ? ""
          : ", where X is " + text;
    }

    @Override
    public String sort() {
      return "a number";
    }
  }

  record Truth(Condition condition, ConditionText words) implements Term {
    @Override
    public String sort() {
      return "a condition";
    }
  }

  /** One card, or none. The text of a kind is its name. */
  record One(OneCard card, String text, Nature nature) implements Term {
    @Override
    public String sort() {
      return nature == Nature.KIND ? "a kind of card" : "a card";
    }
  }

  /** What else a {@link One} can stand for. */
  enum Nature {
    CARD,
    /** The card that a filter looks at. */
    SUBJECT,
    /** A kind named outright, which in a filter asks for cards of that kind. */
    KIND,
    /** A player's counter, which can stand for its value. */
    COUNTER
  }

  record Many(Selection cards, NounPhrase noun) implements Term {
    /** All of them in words: "your hand", but "all cards on your board". */
    public String whole() {
      return cards instanceof PileRef area && area.part() != PileId.BOARD && !area.side().isBoth()
          ? area.text()
          : noun.all();
    }

    @Override
    public String sort() {
      return cards instanceof PileRef ? "a collection" : "several cards";
    }
  }

  /**
   * A player, or both.
   *
   * @param other 1 for the opponent, else 0; most sides need no more, and so no call
   * @param formula gives the player, if that takes more than knowing who "my" is
   */
  record Side(int other, @Nullable Formula formula, boolean isBoth, String possessive)
      implements Term {
    public static final Side MINE = new Side(0, null, false, English.MY);
    public static final Side THEIRS = new Side(1, null, false, English.THEIR);
    public static final Side HOLDER = new Side(0, new Holder(), false, "its owner's");
    public static final Side BOTH = new Side(0, null, true, "either");

    /** The player, or the first of both. */
    public int player(StepContext game) {
      return formula == null
          ? game.me() ^ other
          : formula instanceof Holder holder ? holder.of(game) : formula.of(game);
    }

    /** Who holds the card that is being looked at. Every discard asks, so it is called directly. */
    private record Holder() implements Formula {
      @Override
      public int of(StepContext game) {
        return CardRefs.holder(game, game.subject());
      }
    }

    @Override
    public String sort() {
      return "a player";
    }
  }

  /** A tag, with the kinds that have it. */
  record Tag(String name, BitSet kinds) implements Term {
    @Override
    public String sort() {
      return "a tag";
    }
  }

  /** The result of a step that has an error. Using it is no further error. */
  record Unknown() implements Term {
    @Override
    public String sort() {
      return "unknown";
    }
  }
}
