package quint.effects.internal.steps.choices;

import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.CardKind;
import quint.engine.Player;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** What the choices among cards share: showing the cards to the chooser, and naming them. */
final class Candidates {
  static final Setting FROM =
      Setting.required(
          "from",
          Setting.Type.CARDS,
          "The cards to choose from. The chooser gets to see any that are hidden.");
  static final Setting UNSEEN =
      Setting.optional(
          "unseen",
          Setting.Type.TRUTH,
          "Whether hidden cards stay hidden, so that the chooser picks blind.");

  private Candidates() {}

  static Term.Many of(WrittenStep step) {
    return step.narrowed(step.expressions().many(step.require("from")));
  }

  static boolean areUnseen(WrittenStep step) {
    return step.get("unseen").map(Node::truth).orElse(false);
  }

  /** Whether the chooser can always see these cards, so that there is never any to show. */
  static boolean areInSight(Selection cards, Asking asking, Linker linker) {
    if (!(cards instanceof Area area)) {
      return false;
    }
    boolean own = area.side().equals(asking.other() == 0 ? Term.Side.MINE : Term.Side.THEIRS);
    return linker
        .components()
        .zone(Segment.zone(area.part()))
        .isVisible(Player.PLAYER1, own ? Player.PLAYER1 : Player.PLAYER2);
  }

  /** Shows the chooser those of the cards on top of the stack that they don't know. */
  static void show(Run run, int first, int chooser) {
    for (int at = first; at < run.top(); at++) {
      int card = run.cardAt(at);
      if (card >= 0 && !run.piles().isKnown(card, chooser)) {
        Deeds.show(run, card, chooser, Audience.of(Player.of(chooser)));
      }
    }
  }

  /** Drops from the top of the stack the cards that have left the game since they were named. */
  static void dropRemoved(Run run, int first) {
    int kept = first;
    for (int at = first; at < run.top(); at++) {
      if (CardRefs.isKind(run.cardAt(at)) || CardRefs.isInGame(run, run.cardAt(at))) {
        run.setCell(kept++, run.cell(at));
      }
    }
    run.dropTo(kept);
  }

  static Answer answer(Run run, int card) {
    String id = CardRefs.face(run, card).id();
    if (CardRefs.isKind(card)) {
      return new Answer.Supply(id);
    }
    return new Answer.Pick(
        run.piles().place(card),
        run.piles().isKnown(card, run.chooser()) ? id : CardKind.HIDDEN.id());
  }

  /** Whether two cards are alike and lie in one collection whose order means little. */
  static boolean areTwins(Run run, int a, int b) {
    Piles piles = run.piles();
    if (a < 0 || b < 0 || piles.kind(a) != piles.kind(b) || piles.segment(a) != piles.segment(b)) {
      return false;
    }
    int part = Segment.part(piles.segment(a));
    return (part == Segment.HAND || part == Segment.DISCARD)
        && piles.value(a) == piles.value(b)
        && piles.isKnown(a, run.chooser())
        && piles.isKnown(b, run.chooser());
  }
}
