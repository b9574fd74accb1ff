package quint.effects.internal.yaml;

import java.util.StringJoiner;

/** Tabs between values mean what spaces do, but the parser takes them badly. */
final class Tabs {
  private Tabs() {}

  /** Leaves alone the tabs that indent a line, since their width would be a guess. */
  static String toSpaces(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    StringJoiner result = new StringJoiner("\n");
    for (String line : text.split("\n", -1)) {
      String rest = line.stripLeading();
      int indent = rest.isEmpty() || rest.startsWith("#") ? 0 : line.length() - rest.length();
      result.add(line.substring(0, indent) + line.substring(indent).replace('\t', ' '));
    }
    return result.toString();
  }
}
