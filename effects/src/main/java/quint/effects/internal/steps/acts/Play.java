package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.EventCard;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Activation;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChoicePrompt;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.PileRule;
import quint.engine.Zone;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** Plays a card, or uses its ability where it lies. */
public final class Play {
  private static final Setting CARD =
      Setting.optional("card", Setting.Type.CARD, "Which card. Left out, the latest chosen.");

  public static final StepKind PLAY_CARD =
      new StepKind(
          "play-card",
          "Puts a card in a slot that I choose, then runs its ability. Nothing happens if there is no room, and no ability runs if it lands face down. In format 2, it reaches a discard pile only after its ability.",
          List.of(
              CARD,
              Setting.optional("to", Setting.Type.COLLECTION, "Where it goes. Left out, my.board."),
              Setting.optional(
                      "at",
                      Setting.Type.NUMBER,
                      "Where in it, as for move-card. Left out, I choose the slot of a board.")
                  .withWords(Destination.AT.words()),
              Destination.FACE_DOWN),
          """
      - choose-card: {from: my.discard, where: value <= 3}
      - play-card
      """,
          Play::compilePlay);

  public static final StepKind USE_ABILITY =
      new StepKind(
          "use-ability",
          "Runs a card's ability for me, without moving or playing the card.",
          List.of(
              CARD,
              Setting.optional(
                  "as-this",
                  Setting.Type.TRUTH,
                  "Whether \"this\" in the ability means the card that copies it.")),
          """
      - choose-card: {from: my.board, where: card is not this.kind}
      - use-ability
      """,
          Play::compileUse);

  private Play() {}

  private static CheckedStep compilePlay(WrittenStep step) {
    Term.One one = step.card();
    Destination to =
        Destination.of(
            step, () -> step.scope().symbols().plan().pile(PlayerRef.ME, Zone.BOARD), "chosen");
    Scope scope = step.scope();
    int local = scope.newLocal();
    int played = scope.newLocal();
    OneCard card = new StoredResults.Local(local, 0);
    OneCard moved = one.card().movable();
    ChooseSlot.Plan room = new ChooseSlot.Plan(to.area(), one.card(), ChoicePrompt.USUAL, local, 0);
    boolean hasConditions = scope.symbols().plan().format() > 1 && !to.faceDown();
    if (hasConditions) {
      step.scripts().playing().notePlay(to.area().isLike(Zone.DISCARD));
    }
    return CheckedStep.of(
            "play "
                + one.text()
                + (step.get("to").isPresent()
                        && (to.area().isLike(Zone.BOARD)
                            || to.area().part() >= PileId.FIRST_DECLARED)
                    ? " " + to.text()
                    : ""),
            (next, linker) -> {
              Step place =
                  to.linkOne(
                      card,
                      scope,
                      (same, settled, after) ->
                          new MoveAction(settled, Event.Reason.PLAY, played)
                              .link(same, scope, after, linker),
                      remembering(
                          played,
                          to.faceDown() ? next : resolve(played, scope, next, linker),
                          linker),
                      next,
                      linker);
              Step begin =
                  hasConditions && linker.uses(Linker.Feature.WAITING_CARDS)
                      ? orWaiting(card, to, played, scope, place, next, linker)
                      : place;
              return linker.deciding(
                  game -> {
                    int chosen = moved.card(game);
                    game.setLocalCard(local, chosen);
                    game.setLocalCard(played, ReadOnlyTable.NONE);
                    return chosen == ReadOnlyTable.NONE ? next : begin;
                  });
            })
        .opening(
            (rest, restReads) ->
                game ->
                    !(one.card() instanceof EventCard known && known.hasMovedOn(game))
                        && room.gaps(game) > 0
                        && (!hasConditions || CardRefs.canBePlayed(game, one.card().card(game))));
  }

  /**
   * Has a card wait if it can be answered, has a cost, or is bound for a discard pile with an
   * ability still to run. Its own frame then takes it on: see {@link Activation}.
   */
  private static Step orWaiting(
      OneCard card,
      Destination to,
      int played,
      Scope scope,
      Step atOnce,
      Step next,
      Linker linker) {
    int pile = scope.newLocal();
    int index = scope.newLocal();
    Step handOver =
        linker.deciding(
            game -> {
              int waiting = game.localCard(played);
              if (CardRefs.pile(game, waiting) != game.table().catalog().playing(game.me())) {
                return next;
              }
              int destination = game.local(pile);
              int slot = game.local(index);
              Step entry =
                  game.enter(
                      Objects.requireNonNullElse(
                          ability(game, waiting), game.program().code().rules().play()),
                      game.me(),
                      waiting,
                      next);
              game.setLocal(Activation.DESTINATION, destination + 1);
              game.setLocal(Activation.INDEX, slot);
              return entry;
            });
    Destination aside =
        Destination.endOf(
            scope.symbols().plan().pile(PlayerRef.ME, PileRule.PLAYING).orElseThrow());
    Step wait =
        to.linkOne(
            card,
            scope,
            (same, settled, after) ->
                linker.doing(
                    game -> {
                      game.setLocal(pile, settled.area().pileFor(game, card.card(game)));
                      game.setLocal(index, settled.index(game, 0));
                    },
                    new MoveAction(aside, Event.Reason.PLAY, played)
                        .link(same, scope, after, linker)),
            remembering(played, handOver, linker),
            next,
            linker);
    ChooseSlot.Plan room = new ChooseSlot.Plan(to.area(), card, ChoicePrompt.USUAL, 0, 0);
    boolean answerable = linker.awaits(TriggerTime.BEFORE_PLAY);
    return linker.deciding(
        game -> {
          Ability ability = ability(game, card.card(game));
          if (room.gaps(game) == 0 || !CardRefs.canBePlayed(game, card.card(game))) {
            return next;
          }
          return answerable
                  || (ability != null
                      && (ability.possible() != null || to.area().isLike(Zone.DISCARD)))
              ? wait
              : atOnce;
        });
  }

  private static @Nullable Ability ability(StepContext game, int card) {
    return game.program().script(CardRefs.kind(game, card)).play();
  }

  private static Step remembering(int played, Step next, Linker linker) {
    return !linker.uses(Linker.Feature.PLAYED_CARDS)
        ? next
        : linker.doing(
            game -> {
              int card = game.localCard(played);
              if (card != ReadOnlyTable.NONE) {
                game.notePlay(card);
              }
            },
            next);
  }

  /** Runs the ability of the card in a local, between the triggers before and after its play. */
  private static Step resolve(int played, Scope scope, Step next, Linker linker) {
    Step after =
        linker.awaits(TriggerTime.PLAYED)
            ? linker.doing(game -> note(game, TriggerTime.PLAYED, played, 0), next)
            : next;
    if (!linker.awaits(TriggerTime.BEFORE_PLAY)) {
      return linker.deciding(
          game -> {
            int card = game.localCard(played);
            return card == ReadOnlyTable.NONE ? next : use(game, card, card, after);
          });
    }
    int cell = scope.newLocal();
    Step use =
        linker.deciding(
            game -> {
              int card = game.cardAt(game.local(cell));
              return card == ReadOnlyTable.NONE ? next : use(game, card, card, after);
            });
    return linker.doing(
        game -> {
          game.setLocal(cell, game.top());
          game.push(game.local(played));
          note(game, TriggerTime.BEFORE_PLAY, played, game.local(cell));
        },
        use);
  }

  /** A play is the doing of whoever played, wherever the card has gone since. */
  private static void note(StepContext game, TriggerTime time, int played, int cell) {
    int card = game.localCard(played);
    if (card != ReadOnlyTable.NONE) {
      game.announce(
          time, 0, card, PileId.of(game.me(), PileId.HAND), game.table().pile(card), 0, cell);
    }
  }

  private static CheckedStep compileUse(WrittenStep step) {
    Term.One one = step.card();
    boolean asThis = step.get("as-this").map(Node::truth).orElse(false);
    return CheckedStep.of(
        "use the ability of " + one.text() + (asThis ? " as if this card had it" : ""),
        (next, linker) ->
            linker.deciding(
                game -> {
                  int card = one.card().card(game);
                  return use(game, card, asThis || card < 0 ? game.self() : card, next);
                }));
  }

  private static Step use(StepContext game, int card, int self, Step then) {
    Ability ability = ability(game, card);
    return ability == null ? then : game.enter(ability, game.me(), self, then);
  }
}
