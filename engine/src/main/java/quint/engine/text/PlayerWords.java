package quint.engine.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.engine.Components;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.internal.program.Grammar;

/**
 * How the players and their piles are spoken of.
 *
 * @param reports whether this tells what happened, rather than advises a move
 */
record PlayerWords(Components box, List<String> names, @Nullable PlayerId you, boolean reports) {
  /** A player's title in a pack's own line, with a possessive ending or the word that follows. */
  private static final Pattern TITLE = Pattern.compile("\\bPlayer ([1-6])\\b('s\\b| \\p{Ll}+)?");

  private static final Map<String, String> IRREGULAR =
      Map.of(" is", " are", " has", " have", " was", " were");

  String name(PlayerId player) {
    return player == you ? "you" : names.get(player.ordinal());
  }

  /** Such as "you and Ann". */
  String names(PlayerSet players) {
    return Grammar.list(players.players().stream().map(this::name).toList());
  }

  String team(PlayerId member) {
    return names(box.team(member));
  }

  /** Whether a text opens with a player's name, whose letter case is theirs to choose. */
  boolean startsWithAName(String text) {
    return box.players().stream()
        .anyMatch(
            player ->
                player != you && text.matches("(?s)" + Pattern.quote(name(player)) + "[ ',:].*"));
  }

  /** "your", "Ann's", "the" for the table, or "their" in a sentence whose subject is the owner. */
  String whose(@Nullable PlayerId owner, @Nullable PlayerId subject) {
    if (owner == null) {
      return "the";
    } else if (owner == you) {
      return "your";
    }
    return reports && owner == subject ? "their" : name(owner) + "'s";
  }

  /** A pile that is named straight after another, so that "their" is clear. */
  String again(Place place, Place earlier) {
    return place.holder() == earlier.holder() && place.holder() != you && place.holder() != null
        ? "their " + box.rule(place.pile()).title()
        : collection(place, null);
  }

  /** Such as "your discard pile", "the trick" or "column 3". */
  String collection(Place place, @Nullable PlayerId subject) {
    PileRule rule = box.rule(place.pile());
    return place.holder() == null && !rule.group().equals(rule.name())
        ? rule.title()
        : whose(place.holder(), subject) + " " + rule.title();
  }

  /** An option's label, or the player's name if it is a player's title. */
  String option(String label) {
    return box.players().stream()
        .filter(player -> !box.isBasic() && player.title().equals(label))
        .map(this::name)
        .findFirst()
        .orElse(label);
  }

  /** The same, in quotes unless it is a player. */
  String quoted(String label) {
    return !box.isBasic() && label.matches("Player [1-6]") ? option(label) : '"' + label + '"';
  }

  /** A pack's own line with the players' names in it. "Player 1 takes" may become "you take". */
  String line(String text) {
    return TITLE
        .matcher(text)
        .replaceAll(
            found -> {
              PlayerId player = PlayerId.of(Integer.parseInt(found.group(1)) - 1);
              String next = Objects.toString(found.group(2), "");
              boolean again = found.start() > 0 && text.startsWith(player.title() + " ");
              return Matcher.quoteReplacement(
                  player != you
                      ? again && next.equals("'s") ? "their" : name(player) + next
                      : next.equals("'s")
                          ? "your"
                          : found.start() == 0
                              ? "you" + afterYou(next)
                              : (again ? "yourself" : "you") + next);
            });
  }

  private static String afterYou(String verb) {
    return IRREGULAR.getOrDefault(
        verb,
        verb.replaceFirst("(?<=\\w\\w)ies$", "y")
            .replaceFirst("(?<=ss|sh|ch|x|o)es$|(?<=[^s])s$", ""));
  }
}
