package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChoicePrompt;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.yaml.Node;
import quint.engine.Zone;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/**
 * Where a step puts cards.
 *
 * @param slot counts from 1; null for the end of the collection's list
 * @param chosen whether a player picks the slot for each card
 * @param given whether the script named a place in the collection
 */
record Destination(
    PileRef area,
    @Nullable Formula slot,
    boolean chosen,
    boolean given,
    boolean faceDown,
    String text) {
  static final Setting FACE_DOWN =
      Setting.optional(
              "face-down",
              Setting.Type.TRUTH,
              "Whether the cards land face down. Only those who knew them then do.")
          .inFormat2();

  static final Setting TO =
      Setting.required(
          "to", Setting.Type.COLLECTION, "Where to. A card stays put if that collection is full.");
  static final Setting AT =
      Setting.optional(
              "at",
              Setting.Type.NUMBER,
              "Where in it: top, bottom, first, last, random, chosen (I pick the slot) or a slot's number. Left out, the top of a pile and the end of a row.")
          .withWords(List.of("top", "bottom", "first", "last", "random", "chosen"));

  /** Reads "to", "at" and "face-down", with what stands for each if it is left out. */
  static Destination of(WrittenStep step, @Nullable Supplier<PileRef> usual, String usualOnBoard) {
    PileRef area =
        step.get("to").isPresent() || usual == null
            ? step.expressions()
                .forEachCard()
                .destination(step.fields().require("to", "Say where to, as in {to: my.hand}."))
            : usual.get();
    boolean faceDown = isFaceDown(step);
    Optional<Node> at = step.get("at");
    String word =
        at.map(Node::name)
            .orElse(
                area.part() == PileId.BOARD
                    ? usualOnBoard
                    : area.isLike(Zone.DECK) ? "top" : "last");
    if (!AT.words().contains(word)) {
      Term.Num slot = step.expressions().number(at.orElseThrow());
      return new Destination(
          area,
          slot.formula(),
          false,
          true,
          faceDown,
          slot.constant() == null
              ? "in " + slot.text()
              : "in slot " + slot.text() + " of " + area.text());
    }
    boolean topIsFirst =
        !area.isLike(Zone.DISCARD) && !(area.isLike(Zone.BOARD) && area.part() != PileId.BOARD);
    boolean atStart = word.equals("first") || word.equals(topIsFirst ? "top" : "bottom");
    Formula slot =
        word.equals("random")
            ? game -> 1 + game.roll(game.table().size(area.pileFor(game, game.subject())) + 1)
            : atStart ? game -> 1 : null;
    return new Destination(
        area,
        slot,
        word.equals("chosen"),
        at.isPresent(),
        faceDown,
        (faceDown ? "face down " : "") + text(area, word, atStart, at.isPresent()));
  }

  static boolean isFaceDown(WrittenStep step) {
    boolean down = step.get("face-down").map(Node::truth).orElse(false);
    if (down) {
      step.scope().symbols().plan().noteNotBasic();
    }
    return down;
  }

  static Destination endOf(PileRef area) {
    return new Destination(area, null, false, false, false, "");
  }

  private static String text(PileRef area, String word, boolean atStart, boolean given) {
    if (word.equals("random") || (word.equals("chosen") && given)) {
      return "in " + (word.equals("random") ? "a random place in " : "any slot of ") + area.text();
    } else if (area.isLike(Zone.DECK)) {
      return (atStart ? "on top of " : "on the bottom of ") + area.text();
    } else if (area.isLike(Zone.BOARD) || area.chosen() != null) {
      return (given ? (atStart ? "at the left end of " : "at the right end of ") : "onto ")
          + area.text();
    }
    return "into " + area.text();
  }

  /** The index for a card, after this many of the same step have been placed. */
  int index(StepContext game, int placed) {
    return slot == null ? CardOperations.END : Math.max(0, slot.of(game) - 1) + placed;
  }

  /**
   * Links the placing of one card, which with "at: chosen" first asks for its slot.
   *
   * @param placing links the placing at a settled destination
   * @param full where to go on if there is no slot to choose
   */
  Step linkOne(OneCard card, Scope scope, Placing placing, Step next, Step full, Linker linker) {
    if (!chosen) {
      return placing.before(card, this, next);
    }
    int local = scope.newLocal();
    Step place =
        placing.before(
            card,
            new Destination(area, game -> game.local(local), false, true, faceDown, text),
            next);
    return linker.add(
        new ChooseSlot(new ChooseSlot.Plan(area, card, ChoicePrompt.USUAL, local, 0), place, full));
  }

  @FunctionalInterface
  interface Placing {
    Step before(Selection cards, Destination settled, Step next);
  }
}
