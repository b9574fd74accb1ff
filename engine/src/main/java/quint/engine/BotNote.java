package quint.engine;

import java.util.List;

/**
 * What a {@link Bot} says about one of its answers.
 *
 * @param text may be empty, and is cut to 2,000 characters. Show it as plain text
 * @param scores none, or one for each of the prompt's answers. More is better, and NaN stands for
 *     an answer that was not weighed
 */
public record BotNote(String text, List<Double> scores) {
  private static final int LONGEST = 2_000;

  /** Cuts the text, and copies the scores. An infinite one becomes the greatest finite number. */
  public BotNote {
    if (text.codePointCount(0, text.length()) > LONGEST) {
      text = text.substring(0, text.offsetByCodePoints(0, LONGEST - 1)) + "…";
    }
    scores =
        scores.stream()
            .map(score -> Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, score)))
            .toList();
  }

  /** A note without scores. */
  public BotNote(String text) {
    this(text, List.of());
  }
}
