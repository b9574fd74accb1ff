package quint.saves.internal;

/** Puts messages together. */
final class Sentences {
  private Sentences() {}

  /** A reason, which may already end in a full stop or a question, and then advice. */
  static String join(String reason, String advice) {
    return reason + (reason.endsWith(".") || reason.endsWith("?") ? " " : ". ") + advice;
  }
}
