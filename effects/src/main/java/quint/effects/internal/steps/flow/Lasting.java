package quint.effects.internal.steps.flow;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CardScript;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Starts a lasting effect: a marker card, whose value counts the turns that it has left. */
public final class Lasting {
  /** How long an effect lasts: the turns that end first, if it starts in my turn or in theirs. */
  private enum Until {
    END_OF_TURN(1, 1, "until the end of this turn"),
    START_OF_MY_NEXT_TURN(2, 1, "until " + English.MY + " next turn"),
    END_OF_MY_NEXT_TURN(3, 2, "until the end of " + English.MY + " next turn"),
    END_OF_THEIR_NEXT_TURN(2, 3, "until the end of " + English.THEIR + " next turn"),
    END_OF_GAME(0, 0, "for the rest of the game");

    final int inMyTurn;
    final int inTheirTurn;
    final String text;

    Until(int inMyTurn, int inTheirTurn, String text) {
      this.inMyTurn = inMyTurn;
      this.inTheirTurn = inTheirTurn;
      this.text = text;
    }

    /** An effect in words. A trigger on a turn that comes only once says when, not how long. */
    String told(String does) {
      String turn =
          switch (this) {
            case END_OF_TURN -> "each";
            case END_OF_MY_NEXT_TURN -> English.MY;
            case END_OF_THEIR_NEXT_TURN, START_OF_MY_NEXT_TURN -> English.THEIR;
            case END_OF_GAME -> "";
          };
      String time = this == END_OF_TURN ? "at the end of " : "at the start of ";
      String trigger = time + turn + " turn, ";
      return does.startsWith(trigger) && !does.contains(", and ")
          ? time
              + (this == END_OF_TURN ? "this" : turn + " next")
              + " turn, "
              + does.substring(trigger.length())
          : text + ", " + does;
    }
  }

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
                      Arrays.stream(Until.values())
                          .map(until -> Names.normal(until.name()))
                          .toList()),
              Setting.optional(
                  "on",
                  Setting.Type.CARDS,
                  "Board cards to attach it to, one marker each. It knows its card as \"host\", and ends when that leaves the boards."),
              Setting.optional(
                  "name", Setting.Type.TEXT, "The marker's name. Left out, the card's."),
              CardScript.BONUS,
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
    Optional<Until> until =
        step.get("until").map(node -> node.oneOf("word for \"until\":", Until.class));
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
    Until end = until.orElse(Until.END_OF_GAME);
    if (end == Until.START_OF_MY_NEXT_TURN) {
      step.scripts().effects().noteEndsAtAStart(effect);
    }
    return CheckedStep.compound(
        clause,
        (next, linker) ->
            linker.doing(
                game -> {
                  int turns = game.table().active() == game.me() ? end.inMyTurn : end.inTheirTurn;
                  if (hosts.isEmpty()) {
                    start(game, game.me(), effect.id(), null, turns);
                    return;
                  }
                  int first = game.top();
                  hosts.get().cards().push(game);
                  for (int at = first; at < game.top(); at++) {
                    if (PileId.part(CardRefs.pile(game, game.cardAt(at))) == PileId.BOARD) {
                      start(
                          game, game.me(), effect.id(), game.table().place(game.cardAt(at)), turns);
                    }
                  }
                  game.dropTo(first);
                },
                next));
  }

  private static String told(
      List<String> clauses, Optional<Term.Many> hosts, Optional<Until> until) {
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
    Set<String> endingAtAStart = effects.endingAtAStart();
    return !linker.uses(Linker.Feature.LASTING_EFFECTS)
        ? next
        : linker.doing(
            game -> {
              int first = game.top();
              game.pushPile(PileId.markers(0));
              game.pushPile(PileId.markers(1));
              for (int at = first; at < game.top(); at++) {
                int marker = game.cardAt(at);
                if (CardRefs.isEffect(game, marker) && game.table().value(marker) > 0) {
                  boolean atAStart = endingAtAStart.contains(CardRefs.face(game, marker).id());
                  countDown(game, marker, atAStart, skipped);
                }
              }
              game.dropTo(first);
            },
            next);
  }

  private static void countDown(
      StepContext game, int marker, boolean endsAtAStart, boolean skipped) {
    int turns = game.table().value(marker);
    int left = turns - game.program().turnsPerEnd();
    if (left > 0) {
      CardOperations.setValueQuietly(game, marker, left);
    } else if (game.program().revision().isCorrected()
        && (endsAtAStart
            ? Turns.skipMarker(game, game.nextPlayer().ordinal()) != ReadOnlyTable.NONE
            : skipped && turns == 1)) {
      CardOperations.setValueQuietly(game, marker, left + 2);
    } else {
      CardOperations.remove(game, marker, Event.Reason.REMOVE);
    }
  }
}
