package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;
import quint.ai.Move;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Recorder;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/** Plays one line out to the check of the goal, so that it can be shown as a {@link Move}. */
final class LineReplay implements Recorder {
  private final Table before;
  private final Game start;
  private final Game game;
  private final PlayerId player;
  private final OtherDeals others;
  private final int surprises;
  private final List<Integer> indexes = new ArrayList<>();
  private final List<Answer> answers = new ArrayList<>();

  /** What happens up to the first surprise. What comes after it is only imagined. */
  private final List<Event> known;

  private boolean guessed;
  private boolean opponentChooses;
  private boolean othersGoOn;

  /**
   * Starts from a game that has its horizon.
   *
   * @param sofar the events that lead to it from the table {@code before}
   */
  LineReplay(Table before, List<Event> sofar, Game from, PlayerId player, OtherDeals others) {
    this.others = others;
    this.before = before;
    this.known = new ArrayList<>(sofar);
    this.start = from;
    this.game = from.copy();
    INTERNALS.interpreter(game).imagine();
    this.player = player;
    this.surprises = game.surprises(player);
  }

  /** Gives the answers, and after them those that the generator expects of everybody. */
  LineReplay play(List<Integer> line, MoveGenerator generator) {
    game.recordTo(this);
    for (int index : line) {
      indexes.add(index);
      answers.add(game.prompt().answers().get(index));
      give(index);
    }
    if (!before.components().isBasic()) {
      keepWhatIsCertain(line);
    }
    for (int step = 0;
        step < TurnLine.MAX_LENGTH
            && (line.isEmpty() && step == 0 ? game.isWaiting() : generator.goesOn(start, game));
        step++) {
      opponentChooses |= !guessed && game.askedPlayer() != player;
      give(generator.expected(game, player.ordinal()));
    }
    return this;
  }

  /**
   * Where rules read unseen cards, what they do need not show a card. And what the other players
   * can choose depends on hands that were only imagined.
   */
  private void keepWhatIsCertain(List<Integer> line) {
    int certain = line.isEmpty() ? known.size() : others.agreeOn(line, known);
    if (certain < known.size()) {
      known.subList(isDraw(known.get(certain)) ? certain + 1 : certain, known.size()).clear();
      guessed = true;
    }
    othersGoOn = game.isWaiting() && game.askedPlayer() != player;
    guessed |= othersGoOn;
  }

  /** If the answer sends the rules into a loop, keeps only its first event, the choice. */
  private void give(int index) {
    int told = known.size() + 1;
    game.answer(index);
    if (INTERNALS.interpreter(game).looped()) {
      known.subList(Math.min(told, known.size()), known.size()).clear();
    }
  }

  int score(Evaluator evaluator) {
    return evaluator.score(game, player.ordinal());
  }

  String text(Narrator narrator) {
    if (INTERNALS.interpreter(game).looped()) {
      return narrator.summarize(before, known)
          + (guessed ? "; the rules may then loop for ever" : "; the rules then loop for ever");
    }
    String next =
        before.components().players().size() == 2 ? "the opponent chooses" : "the others choose";
    return summary(narrator)
        + (opponentChooses ? " (if the opponent chooses best)" : "")
        + (othersGoOn ? "; then " + next : guessed ? "; then see what turns up" : "");
  }

  /**
   * The narrator leaves out picks that have led to nothing yet, and those may be the whole move.
   */
  private String summary(Narrator narrator) {
    String told = narrator.summarize(before, known, start);
    List<String> waiting = before.components().isBasic() ? List.of() : unusedPicks();
    if (waiting.isEmpty()) {
      return told;
    }
    String cards = String.join(", ", waiting);
    boolean nothingElse = told.equals(narrator.summarize(before, List.of()));
    return nothingElse ? "Choose " + cards : told + ", choose " + cards;
  }

  /** The names of the cards that the player picks, off the boards, and that nothing happens to. */
  private List<String> unusedPicks() {
    Components box = before.components();
    List<String> ids = new ArrayList<>();
    for (Event event : known) {
      if (event instanceof Event.Choose choice
          && choice.by() == player
          && choice.manner() == Event.Manner.ASKED
          && choice.answer() instanceof Answer.Pick pick
          && !pick.card().equals(CardKind.HIDDEN.id())
          && box.rule(pick.place().pile()).like() != Zone.BOARD) {
        ids.add(pick.card());
      } else if (event instanceof Event.MoveCard move) {
        ids.remove(move.card());
      } else if (event instanceof Event.ChangeValue change) {
        ids.remove(change.card());
      }
    }
    return ids.stream().flatMap(id -> box.kind(id).stream()).map(CardKind::name).toList();
  }

  Move move(Narrator narrator, int score, int rank, boolean inPool, @Nullable Estimate estimate) {
    return new Move(
        text(narrator),
        indexes,
        answers,
        (INTERNALS.interpreter(game).looped() ? before.after(known) : game.table()).seenBy(player),
        guessed,
        Evaluator.distanceDifference(game.rules()).distances(game),
        Math.max(score, Move.LOSS),
        rank,
        inPool,
        estimate);
  }

  @Override
  public void event(Event event) {
    if (guessed) {
      return;
    }
    guessed = game.surprises(player) != surprises;
    // The narrator names no drawn card, so a draw is the one surprise that can be told.
    if (!guessed || isDraw(event)) {
      known.add(event);
    }
  }

  private static boolean isDraw(Event event) {
    return event instanceof Event.MoveCard move && move.reason() == Event.Reason.DRAW;
  }
}
