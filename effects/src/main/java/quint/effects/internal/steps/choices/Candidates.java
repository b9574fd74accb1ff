package quint.effects.internal.steps.choices;

import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Selections;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** What the choices among cards share: showing the cards to the chooser, and naming them. */
final class Candidates {
  static final Setting FROM =
      Setting.required(
          "from",
          Setting.Type.CARDS,
          "The cards to choose from. The chooser gets to see any that are hidden, unless they lie face down.");
  static final Setting PREFER =
      Setting.optional(
              "prefer",
              Setting.Type.CONDITIONS,
              "\"Must, if able\": each condition in turn narrows the cards, unless none of them meets it.")
          .inFormat2();

  static final Setting UNSEEN =
      Setting.optional(
          "unseen",
          Setting.Type.TRUTH,
          "Whether hidden cards stay hidden, so that the chooser picks blind.");

  private Candidates() {}

  /** Narrows some cards by each of the step's preferences that any of them can meet. */
  static Term.Many preferred(WrittenStep step, Term.Many allowed) {
    Term.Many cards = allowed;
    for (Node preference : step.fields().items("prefer")) {
      Term.Truth test = step.expressions().forEachCard().truth(preference);
      cards =
          new Term.Many(
              Selections.preferring(cards.cards(), test.condition()),
              cards.noun().qualified(test.words().qualifier() + " if there is one"));
    }
    return cards;
  }

  static boolean areUnseen(WrittenStep step) {
    boolean unseen = step.get("unseen").map(Node::truth).orElse(false);
    if (unseen && step.scripts().secretChoices().isPresent()) {
      throw step.require("unseen").error("a secret choice can't also be blind");
    }
    return unseen;
  }

  /** Whether the chooser can always see these cards, so that there is never any to show. */
  static boolean areInSight(Selection cards, ChoicePrompt prompt, Linker linker) {
    // At any but a basic table, a card can be face down.
    return cards instanceof PileRef area
        && linker.components().isBasic()
        && area.chosen() == null
        && area.rule()
            .isVisible(
                PlayerId.PLAYER1,
                area.side().equals(prompt.who()) ? PlayerId.PLAYER1 : PlayerId.PLAYER2);
  }

  /**
   * Shows the chooser those of the cards on top of the stack that they don't know, unless they lie
   * face down.
   */
  static void show(StepContext game, int first, int chooser) {
    for (int at = first; at < game.top() && game.table().isWatched(); at++) {
      int card = game.cardAt(at);
      if (card >= 0
          && !game.table().hasBeenShown(card, chooser)
          && !game.table().isFaceDown(card)) {
        CardOperations.show(game, card, chooser, 1 << chooser);
      }
    }
  }

  /** Drops from the top of the stack the cards that have left the game since they were named. */
  static void dropRemoved(StepContext game, int first) {
    int kept = first;
    for (int at = first; at < game.top(); at++) {
      if (CardRefs.isKind(game.cardAt(at)) || CardRefs.isInGame(game, game.cardAt(at))) {
        game.setCell(kept++, game.cell(at));
      }
    }
    game.dropTo(kept);
  }

  static Answer answer(StepContext game, int card, boolean blind) {
    String id = CardRefs.face(game, card).id();
    if (CardRefs.isKind(card)) {
      return new Answer.Supply(id);
    }
    boolean hidden =
        (blind || game.table().isFaceDown(card)) && !game.table().isKnown(card, game.chooser());
    return new Answer.Pick(game.table().place(card), hidden ? CardKind.HIDDEN.id() : id);
  }

  /** Whether two cards are alike and lie in one collection whose order means little. */
  static boolean areTwins(StepContext game, int a, int b) {
    ReadOnlyTable table = game.table();
    if (a < 0 || b < 0 || table.kind(a) != table.kind(b) || table.pile(a) != table.pile(b)) {
      return false;
    }
    return (table.catalog().isLike(table.pile(a), Zone.HAND)
            || PileId.part(table.pile(a)) == PileId.DISCARD)
        && table.value(a) == table.value(b)
        && !table.hasState(a)
        && !table.hasState(b)
        && table.isKnown(a, game.chooser())
        && table.isKnown(b, game.chooser());
  }
}
