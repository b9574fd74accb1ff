package quint.studio.internal.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.PackMerger;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;

/**
 * Finds what players would read on a card, but no script carries out: a keyword that is only a
 * reminder, and a sheet's texts and numbers. The game that is simulated would not be the printed
 * one.
 */
final class IdleWords {
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]*+");
  private static final int MOST_NAMED = 5;
  private static final List<String> SCRIPTS =
      List.of("play", "to-play", "response", "triggers", "abilities", "bonus");

  /** The keys under which a name is declared or described, but not put to use. */
  private static final Set<String> NOT_SCRIPTS =
      Set.of(
          "title",
          "about",
          "how-to-play",
          "name",
          "text",
          "constants",
          "keywords",
          "decks",
          "cards");

  private final Pack pack;
  private final Node whole;
  private final Set<String> used = new HashSet<>();

  IdleWords(Pack pack) {
    this.pack = pack;
    whole = PackMerger.read(pack).whole();
    noteUses(whole);
    for (String section : List.of("cards", "keywords")) {
      entries(whole, section).stream()
          .map(Node.Entry::value)
          .filter(Node.Mapping.class::isInstance)
          .forEach(this::noteUses);
    }
  }

  List<Problem> in(PackSource source) {
    List<Problem> found = new ArrayList<>();
    // A plug-in may read anything.
    if (pack.pluginSteps().isEmpty()) {
      source.entries("keywords").stream()
          .filter(this::isOnlyAReminder)
          .map(
              keyword ->
                  keyword
                      .key()
                      .spot()
                      .problem(
                          Names.quote(keyword.name())
                              + " does nothing, since no rule uses it. Test it in a step, as in \"where: "
                              + keyword.name()
                              + "\", or give it \"triggers\"."))
          .forEach(found::add);
      found.addAll(columns(source.entries("cards")));
      found.addAll(texts(source.entries("cards")));
    }
    return found;
  }

  private void noteUses(Node node) {
    if (node instanceof Node.Scalar scalar) {
      WORD.matcher(scalar.typed()).results().forEach(word -> used.add(Names.normal(word.group())));
    } else if (node instanceof Node.Mapping mapping) {
      for (Node.Entry entry : mapping.pairs()) {
        if (!NOT_SCRIPTS.contains(entry.name())) {
          noteUses(entry.key());
          noteUses(entry.value());
        }
      }
    } else {
      node.items().forEach(this::noteUses);
    }
  }

  private boolean isOnlyAReminder(Node.Entry keyword) {
    return !used.contains(keyword.name())
        && !hasScript(keyword.value())
        && entries(keyword.value(), "starts-with").isEmpty()
        && pack.rules().components().kinds().stream()
            .anyMatch(kind -> kind.constants().containsKey(keyword.name()));
  }

  private List<Problem> columns(List<Node.Entry> cards) {
    return PackMerger.byName(
            cards.stream()
                .flatMap(card -> entries(card.value(), "constants").stream())
                .filter(number -> number.key().spot().isInSheet() && !used.contains(number.name()))
                .toList())
        .values()
        .stream()
        .map(
            number ->
                number
                    .key()
                    .spot()
                    .problem(
                        ("no rule uses these numbers, so they are only printed. If they count cards, call the column"
                                + " \"deck %s\" for one deck, or \"copies\" for each player's. To keep it as a note, start its heading with #.")
                            .formatted(number.name())))
        .toList();
  }

  private List<Problem> texts(List<Node.Entry> own) {
    Map<String, Node.Entry> merged = PackMerger.byName(entries(whole, "cards"));
    List<Node.Entry> idle =
        own.stream()
            .filter(
                card ->
                    card.value().entry("text").filter(text -> text.spot().isInSheet()).isPresent())
            .filter(
                card ->
                    !used.contains(card.name())
                        && !hasScript(merged.getOrDefault(card.name(), card).value()))
            .toList();
    if (idle.isEmpty()) {
      return List.of();
    }
    String names =
        idle.stream().limit(MOST_NAMED).map(Node.Entry::name).collect(Collectors.joining(", "))
            + (idle.size() > MOST_NAMED ? " and " + (idle.size() - MOST_NAMED) + " more" : "");
    return List.of(
        idle.get(0)
            .value()
            .entry("text")
            .orElseThrow()
            .spot()
            .problem(
                "a text does nothing without a script, and there is none for "
                    + names
                    + ". Put the steps in a column \"play\", or [] if none are needed. docs/sheets.md has scripts to copy."));
  }

  private static boolean hasScript(Node owner) {
    return owner instanceof Node.Mapping
        && SCRIPTS.stream().anyMatch(key -> owner.entry(key).isPresent());
  }

  private static List<Node.Entry> entries(Node owner, String key) {
    return owner instanceof Node.Mapping
        ? owner.entry(key).map(Node::entries).orElse(List.of())
        : List.of();
  }
}
