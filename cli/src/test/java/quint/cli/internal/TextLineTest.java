package quint.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextLineTest {
  @Test
  void countsColumnsAsATerminalDoes() {
    assertThat(TextLine.of("e\u0301").width()).isEqualTo(1);
    assertThat(TextLine.of("僧侶").width()).isEqualTo(4);
    assertThat(Columns.cut("修道院長", 6)).isEqualTo("修道…");
  }

  @Test
  void wrapsAtSpacesButNotAtGlueAndSplitsAWordThatIsTooLong() {
    String text = "first second Ace" + TextLine.NBSP + "1234 " + "x".repeat(25);
    assertThat(TextLine.of("> ").thenWrapped(text, Style.PLAIN, 22))
        .map(TextLine::toString)
        .containsExactly("> first second", "  Ace 1234", "  " + "x".repeat(20), "  xxxxx");
  }

  @Test
  void keepsARowOfNumbersWholeIfItCan() {
    assertThat(Columns.wrap("such as 3 4 5 6 7.", 15)).containsExactly("such as", "3 4 5 6 7.");
    assertThat(Columns.wrap("10 11 12", 7)).containsExactly("10 11", "12");
  }

  @Test
  void usersTextCannotForgeALineOrTurnItRound() {
    assertThat(TextLine.of("Ann\nBob wins\u202e\u009b")).hasToString("Ann Bob wins\\u202e\\u009b");
  }
}
