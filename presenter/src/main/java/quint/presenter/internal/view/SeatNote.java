package quint.presenter.internal.view;

import java.util.List;

/**
 * A few words beside a player's name.
 *
 * @param wordings the same thing in ever fewer words, for wherever there is less room
 */
public record SeatNote(Tone tone, List<String> wordings) {
  /** What it means for the viewer. */
  public enum Tone {
    PLAIN,
    CHANCE,
    DANGER
  }

  public SeatNote(Tone tone, String... wordings) {
    this(tone, List.of(wordings));
  }

  public static SeatNote plain(String text) {
    return new SeatNote(Tone.PLAIN, text);
  }

  /** The fullest wording. */
  public String text() {
    return wordings.get(0);
  }
}
