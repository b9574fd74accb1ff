package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;

/** A word, number or sign of an expression. The last token's text is empty. */
record Token(String text, SourcePosition spot) {
  private static final int MOST = 500;
  private static final Pattern POSSESSIVE = Pattern.compile("(?<=\\p{L})['’]s\\b");
  private static final Pattern NEXT =
      Pattern.compile(
          "[0-9]++|\\p{L}[\\p{L}\\p{M}\\p{N}_]*+(?:-[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_]*+){0,20}+|[<>=!]=|[-+*/%<>=(),.]");

  static List<Token> split(String typed, SourcePosition start) {
    String text = typed.replace('\u2212', '-').replace('\u2013', '-');
    List<Token> tokens = new ArrayList<>();
    Matcher next = NEXT.matcher(text);
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else if (!next.region(at, text.length()).lookingAt()) {
        throw start.plus(at).error(unexpected(text, at));
      } else if (tokens.size() == MOST) {
        throw start.error("this expression is too long: the limit is " + MOST + " words and signs");
      } else {
        tokens.add(new Token(Names.normal(next.group()), start.plus(at)));
        at = next.end();
      }
    }
    tokens.add(new Token("", start.plus(at)));
    return tokens;
  }

  private static String unexpected(String text, int at) {
    if (POSSESSIVE.matcher(text).region(at, text.length()).useTransparentBounds(true).lookingAt()) {
      return "say whose it is with a dot, as in my.hand, their.discard or it.value";
    }
    String sign = Character.toString(text.codePointAt(at));
    return Names.quote(sign)
        + " has no meaning in an expression"
        + switch (sign) {
          case "&" -> ". Write \"and\".";
          case "|" -> ". Write \"or\".";
          case "!" -> ". Write \"not\".";
          case "\"", "'" -> ". Write the names of cards and tags without quotes.";
          default -> "";
        };
  }

  boolean isNumber() {
    return !text.isEmpty() && text.charAt(0) >= '0' && text.charAt(0) <= '9';
  }

  boolean isWord() {
    return !text.isEmpty() && Character.isLetter(text.codePointAt(0));
  }
}
