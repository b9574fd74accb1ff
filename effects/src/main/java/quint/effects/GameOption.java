package quint.effects;

import java.util.List;

/**
 * Something about a pack's rules that is set when a game starts. All its text is the pack's
 * author's.
 *
 * @param usual its value if it is not set
 * @param choices the words that it can be, or empty if it is a number
 * @param min the least that a number can be
 * @param max the most that a number can be
 */
public record GameOption(
    String name, String about, String usual, List<String> choices, int min, int max) {
  /** Copies the choices. */
  public GameOption {
    choices = List.copyOf(choices);
  }
}
