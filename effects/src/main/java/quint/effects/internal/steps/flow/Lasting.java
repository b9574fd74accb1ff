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
import quint.effects.internal.script.Behaviour;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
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
import quint.engine.internal.Cells;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;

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
      String moment = this == END_OF_TURN ? "at the end of " : "at the start of ";
      String trigger = moment + turn + " turn, ";
      return does.startsWith(trigger) && !does.contains(", and ")
          ? moment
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
              Behaviour.BONUS,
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
    String clause = told(effect.behaviour().clauses(), hosts, until);
    Until end = until.orElse(Until.END_OF_GAME);
    if (end == Until.START_OF_MY_NEXT_TURN) {
      step.scripts().effects().noteEndsAtAStart(effect);
    }
    return CheckedStep.compound(
        clause,
        (next, linker) ->
            linker.doing(
                run -> {
                  int turns = run.piles().active() == run.me() ? end.inMyTurn : end.inTheirTurn;
                  if (hosts.isEmpty()) {
                    start(run, run.me(), effect.id(), null, turns);
                    return;
                  }
                  int first = run.top();
                  hosts.get().cards().push(run);
                  for (int at = first; at < run.top(); at++) {
                    if (Segment.part(CardRefs.segment(run, run.cardAt(at))) == Segment.BOARD) {
                      start(run, run.me(), effect.id(), run.piles().place(run.cardAt(at)), turns);
                    }
                  }
                  run.dropTo(first);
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
  static void start(Run run, int player, String id, @Nullable Place host, int turns) {
    int markers = Segment.markers(player);
    int marker =
        run.emitQuietly(
            new Event.MoveCard(
                id,
                null,
                run.piles().place(markers, run.piles().size(markers)),
                Event.Reason.CREATE,
                run.cause(),
                host));
    Deeds.setValueQuietly(run, marker, turns);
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
            run -> {
              int first = run.top();
              run.pushSegment(Segment.markers(0));
              run.pushSegment(Segment.markers(1));
              for (int at = first; at < run.top(); at++) {
                int marker = run.cardAt(at);
                if (CardRefs.isEffect(run, marker) && run.piles().value(marker) > 0) {
                  boolean atAStart = endingAtAStart.contains(CardRefs.face(run, marker).id());
                  countDown(run, marker, atAStart, skipped);
                }
              }
              run.dropTo(first);
            },
            next);
  }

  private static void countDown(Run run, int marker, boolean endsAtAStart, boolean skipped) {
    int turns = run.piles().value(marker);
    int left = turns - run.program().turnsPerEnd();
    if (left > 0) {
      Deeds.setValueQuietly(run, marker, left);
    } else if (run.program().revision().isCorrected()
        && (endsAtAStart
            ? Turns.skipMarker(run, run.nextPlayer().ordinal()) != Cells.NONE
            : skipped && turns == 1)) {
      Deeds.setValueQuietly(run, marker, left + 2);
    } else {
      Deeds.remove(run, marker, Event.Reason.REMOVE);
    }
  }
}
