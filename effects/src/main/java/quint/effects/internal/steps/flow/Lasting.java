package quint.effects.internal.steps.flow;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Bonus;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.EffectDuration;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Zone;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Starts a lasting effect: a marker card, whose value counts the turns that it has left. */
public final class Lasting {

  public static final StepKind KIND =
      new StepKind(
          "lasting",
          "Starts an effect, as a marker on my board. Inside it, \"this\" is the marker, so \"remove: this\" ends it early.",
          List.of(
              Setting.optional(
                      "until",
                      Setting.Type.WORD,
                      "When it ends; a skipped turn is nobody's next turn. Left out, it lasts while the card under \"on\", or else this card, is on a board.")
                  .withWords(
                      Arrays.stream(EffectDuration.values())
                          .map(until -> Names.normal(until.name()))
                          .toList()),
              Setting.optional(
                  "on",
                  Setting.Type.CARDS,
                  "Board cards to attach it to, one marker each. It knows its card as \"host\", and ends when that leaves the boards."),
              Setting.optional(
                  "name", Setting.Type.TEXT, "The marker's name. Left out, the card's."),
              Bonus.SETTING,
              Triggers.SETTING),
          """
      - choose-card: {from: my.board}
      - lasting:
          on: it
          until: end-of-my-next-turn
          bonus: {card: host, by: 2}
      """,
          Lasting::compile);

  private Lasting() {}

  private static CheckedStep compile(WrittenStep step) {
    Optional<EffectDuration> until =
        step.get("until").map(node -> node.oneOf("word for \"until\":", EffectDuration.class));
    Optional<Term.Many> hosts =
        step.get("on")
            .or(
                () ->
                    until.isPresent()
                        ? Optional.empty()
                        : Optional.of(new Node.Scalar("this", false, step.spot())))
            .map(step.expressions()::many);
    if (!step.fields().has("bonus") && !step.fields().has("triggers")) {
      throw step.spot().error("a lasting effect needs a \"bonus\" or \"triggers\"");
    }
    LastingEffects.Effect effect = step.scripts().effects().define(step);
    String clause = told(effect.script().clauses(), hosts, until);
    if (until.equals(Optional.of(EffectDuration.START_OF_MY_NEXT_TURN))) {
      step.fields().items("triggers").stream()
          .filter(trigger -> trigger.mentions("turn-starts") && trigger.mentions("mine"))
          .forEach(
              trigger ->
                  step.scope()
                      .symbols()
                      .warnings()
                      .add(
                          trigger
                              .spot()
                              .problem(
                                  "this effect is over just before my next turn starts, so this trigger never runs. Write \"until: end-of-my-next-turn\".")));
    }
    EffectDuration end = until.orElse(EffectDuration.END_OF_GAME);
    LastingEffects effects = step.scripts().effects();
    effects.durations().put(effect.id(), end);
    return CheckedStep.compound(
        clause,
        (next, linker) ->
            linker.doing(
                game -> {
                  int turns =
                      end.turns(game.table().active() == game.me(), effects.turnsAlternate());
                  if (hosts.isEmpty()) {
                    start(game, game.me(), effect.id(), null, turns);
                    return;
                  }
                  int first = game.top();
                  hosts.get().cards().push(game);
                  for (int at = first; at < game.top(); at++) {
                    if (game.table()
                        .catalog()
                        .isLike(CardRefs.pile(game, game.cardAt(at)), Zone.BOARD)) {
                      start(
                          game, game.me(), effect.id(), game.table().place(game.cardAt(at)), turns);
                    }
                  }
                  game.dropTo(first);
                },
                next));
  }

  private static String told(
      List<String> clauses, Optional<Term.Many> hosts, Optional<EffectDuration> until) {
    String has = Pronouns.HOST + " has ";
    String does =
        String.join(", and ", clauses)
            .replaceFirst("^(\\Q" + has + "\\E[^,]*), and \\Q" + has, "$1 and ");
    if (hosts.isEmpty()) {
      return until.orElseThrow().told(does.replace(Pronouns.HOST, "no card"));
    }
    boolean one = hosts.get().cards() instanceof OneCard;
    String host = one ? hosts.get().noun().all() : hosts.get().noun().each();
    boolean ambiguous = Pronouns.isAmbiguous(does, Pronouns.HOST);
    String lead = "";
    if (ambiguous && !host.equals(Pronouns.THIS)) {
      lead = one ? "mark " + host + "; " : "for " + host + ", mark it; ";
      host = Pronouns.MARKED;
    } else if (!one && (until.isEmpty() || !does.startsWith(has) || does.contains(", and "))) {
      lead = "for " + host + ", ";
      host = "it";
    }
    if (until.isEmpty()) {
      return lead
          + "while "
          + host
          + " is on a board, "
          + does.replace(Pronouns.HOST, ambiguous ? host : "it");
    }
    String named = does.replaceFirst(Pattern.quote(Pronouns.HOST), Matcher.quoteReplacement(host));
    return lead + until.get().told(named.replace(Pronouns.HOST, ambiguous ? host : Pronouns.THAT));
  }

  /** Puts a marker on a player's board. With no turns to count, it has no end. */
  static void start(StepContext game, int player, String id, @Nullable Place host, int turns) {
    int markers = PileId.markers(player);
    int marker =
        game.emitQuietly(
            new Event.MoveCard(
                id,
                null,
                game.table().place(markers, game.table().size(markers)),
                Event.Reason.CREATE,
                game.cause(),
                host));
    CardOperations.setValueQuietly(game, marker, turns);
  }

  /**
   * Links the last thing in a turn: each effect has a turn less, and those with none left end. One
   * that would end with a skipped turn, or as one starts, lasts another round instead.
   */
  public static Step countDown(LastingEffects effects, boolean skipped, Step next, Linker linker) {

    return !linker.uses(Linker.Feature.LASTING_EFFECTS)
        ? next
        : linker.doing(
            game -> {
              int first = game.top();
              for (int holder : game.table().catalog().holders()) {
                game.pushPile(PileId.markers(holder));
              }
              int following = TurnFlow.nextPlayer(game, linker.turnOrder());
              for (int at = first; at < game.top(); at++) {
                int marker = game.cardAt(at);
                if (CardRefs.isEffect(game, marker) && game.table().value(marker) > 0) {
                  EffectDuration duration =
                      effects
                          .durations()
                          .getOrDefault(
                              CardRefs.face(game, marker).id(), EffectDuration.END_OF_TURN);
                  if (effects.turnsAlternate()) {
                    countDown(
                        game,
                        marker,
                        duration == EffectDuration.START_OF_MY_NEXT_TURN,
                        skipped,
                        following);
                  } else {
                    countOwnTurns(game, marker, duration, skipped, following);
                  }
                }
              }
              game.dropTo(first);
            },
            next);
  }

  /**
   * Links the return of the cards' counters that last a turn to how they started, of which the log
   * says nothing.
   */
  static Step wearOff(Step next, Linker linker) {
    List<Constant> numbers =
        linker.symbols().plan().lastingATurn().stream()
            .map(id -> linker.symbols().constant(id).orElseThrow())
            .toList();
    return numbers.isEmpty()
        ? next
        : linker.doing(
            game -> {
              int first = game.top();
              for (int pile : game.table().piles()) {
                if (game.table().catalog().keepsValues(pile)) {
                  game.pushPile(pile);
                }
              }
              game.setTold(true);
              for (int at = first; at < game.top(); at++) {
                int card = game.cardAt(at);
                for (Constant number : numbers) {
                  if (number.own(game, card) != number.printedOn(game, card)) {
                    game.emitNumber(card, number.index(), number.printedOn(game, card), true);
                  }
                }
              }
              game.setTold(false);
              game.dropTo(first);
            },
            next);
  }

  private static void countOwnTurns(
      StepContext game, int marker, EffectDuration duration, boolean skipped, int following) {
    int holder = CardRefs.holder(game, marker);
    if ((!skipped || duration == EffectDuration.START_OF_MY_NEXT_TURN)
        && duration.counts(
            game.table().active() == holder,
            following == holder && Turns.skipMarker(game, holder) == ReadOnlyTable.NONE)) {
      int left = game.table().value(marker) - 1;
      if (left > 0) {
        CardOperations.setValueQuietly(game, marker, left);
      } else {
        CardOperations.remove(game, marker, Event.Reason.REMOVE);
      }
    }
  }

  private static void countDown(
      StepContext game, int marker, boolean endsAtAStart, boolean skipped, int following) {
    int turns = game.table().value(marker);
    int left = turns - game.program().turnsPerEnd();
    if (left > 0) {
      CardOperations.setValueQuietly(game, marker, left);
    } else if (game.program().revision().isCorrected()
        && (endsAtAStart
            ? Turns.skipMarker(game, following) != ReadOnlyTable.NONE
            : skipped && turns == 1)) {
      CardOperations.setValueQuietly(game, marker, left + 2);
    } else {
      CardOperations.remove(game, marker, Event.Reason.REMOVE);
    }
  }
}
