package quint.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game is waiting for. It is answered by an index into {@code answers}, of which there are
 * at least two.
 *
 * @param question addressed to the chooser, such as "Choose a card on your board"
 * @param source the id of the card whose ability asks, or null if the turn's own rules do
 * @param picked the cards picked so far for the step in hand, such as the one that awaits a slot
 */
public record Prompt(
    PlayerId chooser,
    String question,
    @Nullable String source,
    List<Answer> answers,
    List<Place> picked) {
  /** Copies the lists. */
  public Prompt {
    answers = List.copyOf(answers);
    picked = List.copyOf(picked);
  }

  /** A prompt in a game for two. */
  public Prompt(
      Player player,
      String question,
      @Nullable String source,
      List<Answer> answers,
      List<Place> picked) {
    this(PlayerId.of(player), question, source, answers, picked);
  }

  /** The {@link #chooser} in a game for two. */
  public Player player() {
    return chooser.asPlayer();
  }
}
