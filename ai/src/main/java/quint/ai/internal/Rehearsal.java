package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Estimate;
import quint.ai.Move;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Recorder;
import quint.engine.Table;
import quint.engine.text.Narrator;

/** Plays one line out to the verdict, so that it can be shown as a {@link Move}. */
final class Rehearsal implements Recorder {
  private final Table before;
  private final Game start;
  private final Game game;
  private final Player player;
  private final int surprises;
  private final List<Integer> indexes = new ArrayList<>();
  private final List<Answer> answers = new ArrayList<>();

  /** What happens up to the first surprise. What comes after it is only imagined. */
  private final List<Event> known;

  private boolean guessed;
  private boolean opponentChooses;

  /**
   * Starts from a game that has its horizon.
   *
   * @param sofar the events that lead to it from the table {@code before}
   */
  Rehearsal(Table before, List<Event> sofar, Game from, Player player) {
    this.before = before;
    this.known = new ArrayList<>(sofar);
    this.start = from;
    this.game = from.copy();
    this.player = player;
    this.surprises = game.surprises(player);
  }

  /** Gives the answers, and after them those that the walker expects of both players. */
  Rehearsal play(List<Integer> line, Walker walker) {
    game.recordTo(this);
    for (int index : line) {
      indexes.add(index);
      answers.add(game.prompt().answers().get(index));
      game.answer(index);
    }
    for (int step = 0; game.isWaiting() && step < Line.MAX_LENGTH; step++) {
      opponentChooses |= !guessed && game.chooser() != player;
      game.answer(walker.expected(game, player.ordinal()));
    }
    return this;
  }

  int score(Judge judge) {
    return judge.score(game, player.ordinal());
  }

  String text(Narrator narrator) {
    return narrator.summarize(before, known, start)
        + (opponentChooses ? " (if the opponent chooses best)" : "")
        + (guessed ? "; then see what turns up" : "");
  }

  Move move(Narrator narrator, int score, int rank, boolean inPool, @Nullable Estimate estimate) {
    return new Move(
        text(narrator),
        indexes,
        answers,
        game.table().seenBy(player),
        guessed,
        Judge.even(game.rules()).distances(game),
        score,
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
    if (!guessed || event instanceof Event.MoveCard move && move.reason() == Event.Reason.DRAW) {
      known.add(event);
    }
  }
}
