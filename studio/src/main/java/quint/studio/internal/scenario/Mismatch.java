package quint.studio.internal.scenario;

import java.util.List;
import quint.effects.internal.yaml.Node;

/** Describes one way in which a game is not as expected. */
final class Mismatch {
  private Mismatch() {}

  /** Three lines, with the two values one above the other. */
  static List<String> of(String what, Node written, Object expected, Object found) {
    return List.of(
        what + " (line " + written.spot().line() + ")",
        "  expected: " + expected,
        "  found:    " + found);
  }

  /** No lines if the two are equal. */
  static List<String> ifAny(String what, Node written, Object expected, Object found) {
    return expected.equals(found) ? List.of() : of(what, written, expected, found);
  }
}
