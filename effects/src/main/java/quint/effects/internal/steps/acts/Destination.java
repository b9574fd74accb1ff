package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.Asking;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.Formula;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;

/**
 * Where a step puts cards.
 *
 * @param slot counts from 1; null for the end of the collection's list
 * @param chosen whether a player picks the slot for each card
 * @param given whether the script named a place in the collection
 */
record Destination(Area area, @Nullable Formula slot, boolean chosen, boolean given, String text) {
  static final Setting TO =
      Setting.required(
          "to", Setting.Type.COLLECTION, "Where to. A card stays put if that collection is full.");
  static final Setting AT =
      Setting.optional(
              "at",
              Setting.Type.NUMBER,
              "Where in it: top, bottom, first, last, random, chosen (I pick the slot) or a slot's number. Left out, the top of a pile and the end of a row.")
          .withWords(List.of("top", "bottom", "first", "last", "random", "chosen"));

  /** Reads "to" and "at", with what stands for each if it is left out. */
  static Destination of(WrittenStep step, @Nullable Area usual, String usualOnBoard) {
    Area area =
        step.get("to").isPresent() || usual == null
            ? step.expressions()
                .forEachCard()
                .destination(step.fields().require("to", "Say where to, as in {to: my.hand}."))
            : usual;
    Optional<Node> at = step.get("at");
    String word =
        at.map(Node::name)
            .orElse(
                area.part() == Segment.BOARD
                    ? usualOnBoard
                    : area.part() == Segment.DECK ? "top" : "last");
    if (!AT.words().contains(word)) {
      Term.Num slot = step.expressions().number(at.orElseThrow());
      return new Destination(
          area,
          slot.formula(),
          false,
          true,
          slot.constant() == null
              ? "in " + slot.text()
              : "in slot " + slot.text() + " of " + area.text());
    }
    boolean topIsFirst = area.part() != Segment.DISCARD;
    boolean atStart = word.equals("first") || word.equals(topIsFirst ? "top" : "bottom");
    Formula slot =
        word.equals("random")
            ? run -> 1 + run.roll(run.piles().size(area.segmentFor(run, run.subject())) + 1)
            : atStart ? run -> 1 : null;
    return new Destination(
        area,
        slot,
        word.equals("chosen"),
        at.isPresent(),
        text(area, word, atStart, at.isPresent()));
  }

  static Destination endOf(Area area) {
    return new Destination(area, null, false, false, "");
  }

  private static String text(Area area, String word, boolean atStart, boolean given) {
    if (word.equals("random") || (word.equals("chosen") && given)) {
      return "in " + (word.equals("random") ? "a random place in " : "any slot of ") + area.text();
    } else if (area.part() == Segment.DECK) {
      return (atStart ? "on top of " : "on the bottom of ") + area.text();
    } else if (area.part() == Segment.BOARD) {
      return (given ? (atStart ? "at the left end of " : "at the right end of ") : "onto ")
          + area.text();
    }
    return "into " + area.text();
  }

  /** The index for a card, after this many of the same step have been placed. */
  int index(Run run, int placed) {
    return slot == null ? Deeds.END : Math.max(0, slot.of(run) - 1) + placed;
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
            card, new Destination(area, run -> run.local(local), false, true, text), next);
    return linker.add(
        new ChooseSlot(
            new ChooseSlot.Plan(area, card, new Asking(0, null), local, 0), place, full));
  }

  @FunctionalInterface
  interface Placing {
    Step before(Selection cards, Destination settled, Step next);
  }
}
