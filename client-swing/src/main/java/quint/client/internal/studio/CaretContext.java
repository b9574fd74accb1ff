package quint.client.internal.studio;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;

/**
 * Where in a YAML file the caret is. It is read from the indentation alone, since a file that is
 * being typed seldom parses.
 *
 * @param path the keys that the caret is under, outermost first
 * @param item the first key of the list item whose further keys are being written, or empty
 * @param isValue whether the caret is after the last key's colon, and not where a key could be
 */
record CaretContext(List<String> path, String item, boolean isValue) {
  private static final Pattern LINE = Pattern.compile("([ -]*+)(?:([^:#{\\[]++):)?.*");
  private static final Pattern TOKEN =
      Pattern.compile("\"[^\"]*+\"|[\\p{L}\\p{N}.-]++:|[\\[\\]{},]");

  /** {@code before} is the text up to the start of the word at the caret. */
  static CaretContext of(String before) {
    String[] lines = before.split("\n", -1);
    String last = lines[lines.length - 1];
    int column = indent(last).length();
    Deque<String> path = new ArrayDeque<>();
    String item = "";
    boolean seeksItem = !indent(last).contains("-");
    for (int at = lines.length - 2; at >= 0; at--) {
      Matcher line = LINE.matcher(lines[at]);
      if (!line.matches() || line.group(2) == null) {
        continue;
      }
      int start = line.group(1).length();
      if (start < column) {
        path.addFirst(Names.normal(line.group(2).strip()));
        column = start;
        seeksItem = false;
      } else if (seeksItem && start == column && line.group(1).contains("-")) {
        item = Names.normal(line.group(2).strip());
        seeksItem = false;
      }
    }
    return withKeysOf(last.substring(indent(last).length()), new ArrayList<>(path), item);
  }

  /** Follows the caret's own line through its keys, braces and brackets. */
  private static CaretContext withKeysOf(String line, List<String> path, String item) {
    int outer = path.size();
    Deque<Integer> depths = new ArrayDeque<>();
    Deque<Boolean> inList = new ArrayDeque<>();
    boolean isValue = false;
    for (String token : TOKEN.matcher(line).results().map(MatchResult::group).toList()) {
      if (token.equals("{") || token.equals("[")) {
        depths.push(path.size());
        inList.push(token.equals("["));
        isValue = token.equals("[");
      } else if (token.endsWith(":")) {
        path.add(Names.normal(token.substring(0, token.length() - 1)));
        isValue = true;
      } else if (!token.startsWith("\"") && !depths.isEmpty()) {
        boolean closes = !token.equals(",");
        path.subList(closes ? depths.pop() : depths.element(), path.size()).clear();
        isValue = closes ? inList.pop() : inList.element();
      }
    }
    return new CaretContext(path, path.size() == outer ? item : "", isValue);
  }

  private static String indent(String line) {
    Matcher matcher = LINE.matcher(line);
    return matcher.lookingAt() ? matcher.group(1) : "";
  }
}
