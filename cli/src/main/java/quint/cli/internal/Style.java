package quint.cli.internal;

/** How a piece of text looks on a terminal with colour. Nothing is told by style alone. */
public enum Style {
  PLAIN(""),
  STRONG("1"),
  FAINT("2"),
  GOOD("1;32"),
  WARNING("1;33"),
  BAD("1;31"),
  ACCENT("36"),
  WHITE_ON_BLACK("97;40");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  String paint(String text) {
    return this == PLAIN || text.isBlank() ? text : "\033[" + code + "m" + text + "\033[0m";
  }
}
