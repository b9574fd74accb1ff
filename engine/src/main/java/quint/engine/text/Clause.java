package quint.engine.text;

import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;

/**
 * A subject, a verb and the rest, kept apart so that they can be a report or advice.
 *
 * @param player the subject, if it is a player
 * @param thing the subject otherwise, such as a card's name
 * @param verb in its plain form
 */
record Clause(@Nullable PlayerId player, String thing, String verb, String rest) {
  static Clause by(PlayerId player, String verb, String rest) {
    return new Clause(player, "", verb, rest);
  }

  static Clause by(String thing, String verb, String rest) {
    return new Clause(null, thing, verb, rest);
  }

  /** Done by the card that caused the event, or by a player if the turn's own rules did. */
  static Clause by(SeenEvent seen, PlayerId otherwise, String verb, String rest) {
    String cause = seen.cause();
    return cause == null
        ? by(otherwise, verb, rest)
        : by(Phrases.name(seen.box(), cause), verb, rest);
  }

  /** A line that the pack has worded. */
  static Clause said(String line) {
    return by(line, "", "");
  }

  String report(PlayerWords players) {
    if (verb.isEmpty()) {
      return thing;
    }
    if (player != null && player == players.you()) {
      return "you " + advice();
    }
    return (player == null ? thing : players.name(player)) + " " + words(verb + "s");
  }

  String advice() {
    return verb.isEmpty() ? thing : words(verb);
  }

  private String words(String verbForm) {
    return rest.isEmpty() ? verbForm : verbForm + " " + rest;
  }
}
