package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.internal.words.ArithmeticWords;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.CounterName;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.engine.Attribute;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** A checked expression: its type, the node that evaluates it, and its wording. */
public sealed interface Term
    permits Term.Num,
        Term.Truth,
        Term.One,
        Term.Many,
        Term.Sets,
        Term.Tag,
        Term.Text,
        Term.Unknown,
        PlayerRef {
  /** The type, for error messages. */
  String sort();

  /**
   * A number.
   *
   * @param constant its value, if that is known before the game
   * @param property its name, if it is a number of the card that a filter looks at
   * @param counted what it counts, if it is a count
   * @param counter whose counter it is, if it is one
   * @param attribute whose values it stands for, if it is a suit or the like
   */
  record Num(
      Formula formula,
      String text,
      @Nullable Integer constant,
      @Nullable String property,
      @Nullable NounPhrase counted,
      @Nullable CounterName counter,
      @Nullable Attribute attribute)
      implements Term {
    /** How rules text speaks of a chosen number. */
    public static final String CHOSEN = "that number";

    /** How rules text speaks of numbers that a script has named. */
    public static final List<String> LETTERS = List.of("X", "Y", "Z");

    static final Num NONE =
        new Num(game -> Attribute.NONE, "none", Attribute.NONE, null, null, null, null);

    public static Num of(int value) {
      return new Num(new Fixed(value), String.valueOf(value), value, null, null, null, null);
    }

    public static Num of(Formula formula, String text) {
      return new Num(formula, text, null, null, null, null, null);
    }

    /** A named value of an attribute. */
    public static Num of(Attribute attribute, Attribute.Value value) {
      int number = value.number();
      return new Num(
          new Fixed(number), English.spaced(value.id()), number, null, null, null, attribute);
    }

    /** The same number, as a value of an attribute. */
    public Num of(@Nullable Attribute values) {
      return new Num(formula, text, constant, property, counted, counter, values);
    }

    /** Its value for one card or player, as a filter would look at it. */
    public int valueFor(StepContext game, int subject) {
      return Terms.valueFor(game, subject, formula);
    }

    public boolean is(int value) {
      return constant != null && constant == value;
    }

    /** Whether it is written with a minus sign. */
    public boolean isNegative() {
      return constant != null ? constant < 0 : ArithmeticWords.isNegated(text);
    }

    /** Its text without that sign. */
    public String unsignedText() {
      return isNegative() ? text.replaceFirst("^(-|minus )", "") : text;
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
      return attribute == null ? "a number" : English.a(English.spaced(attribute.name()));
    }
  }

  /** A number that is known before the game. */
  record Fixed(int value) implements Formula {
    @Override
    public int of(StepContext game) {
      return value;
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
    COUNTER,
    /** A card, or a player by way of their counter: see {@link Targets}. */
    TARGET,
    /** The same, where it is surely a player. */
    PLAYER
  }

  record Many(Selection cards, NounPhrase noun) implements Term {
    public static Many of(PileRef piles) {
      return new Many(piles, NounPhrase.cardsIn(piles.text()));
    }

    /** The nature of one of them. */
    public Nature natureOfOne() {
      return noun.hasPlayers() ? Nature.TARGET : Nature.CARD;
    }

    /** All of them in words: "your hand", but "all cards on your board". */
    public String whole() {
      return cards instanceof PileRef area && !area.isRow() && !area.isSeveral()
          ? area.text()
          : noun.all();
    }

    @Override
    public String sort() {
      return cards instanceof PileRef ? "a collection" : "several cards";
    }
  }

  /** Several sets of cards. The text is a plural without its article. */
  record Sets(CardSets sets, String text) implements Term {
    @Override
    public String sort() {
      return "several sets of cards";
    }
  }

  /**
   * A sequence's argument that is no expression, and so can only be said.
   *
   * @param asExpression what is wrong with it, should it be used as one
   */
  record Text(Template template, BadInput asExpression) implements Term {
    @Override
    public String sort() {
      return "a text";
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
