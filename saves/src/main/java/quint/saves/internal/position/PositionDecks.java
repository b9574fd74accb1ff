package quint.saves.internal.position;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.DeckList;
import quint.effects.internal.DeckRules;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/**
 * A position's {@code decks:}. Each is a name from the pack, a deck file's path, or the deck
 * itself.
 */
final class PositionDecks {
  private PositionDecks() {}

  static List<Deck> read(Node list, Pack pack, Path folder) {
    DeckRules rules =
        DeckRules.of(pack).orElseThrow(() -> list.error("this game has no decks to choose from"));
    Problems problems = new Problems();
    List<Deck> decks = new ArrayList<>();
    for (Node item : items(list)) {
      problems.attempt(
          () ->
              decks.add(
                  item instanceof Node.Scalar
                      ? named(item, pack, folder)
                      : DeckList.read(item, "", rules, problems)));
    }
    problems.throwIfAny();
    return decks;
  }

  /** The names may have commas between them and no brackets, as on the command line. */
  private static List<Node> items(Node list) {
    return list instanceof Node.Scalar names
        ? Stream.of(names.typed().split(","))
            .<Node>map(name -> new Node.Scalar(name.strip(), true, list.spot()))
            .toList()
        : list.items();
  }

  private static Deck named(Node name, Pack pack, Path folder) {
    return pack.deck(name.text())
        .or(
            () ->
                Stream.of(
                        new File(folder.toAbsolutePath().toFile(), name.text()),
                        new File(name.text()))
                    .filter(File::isFile)
                    .findFirst()
                    .map(file -> pack.readDeck(file.toPath())))
        .orElseThrow(
            () ->
                name.error(
                    Names.unknown(
                        "deck", name.text(), pack.decks().stream().map(Deck::id).toList())));
  }

  /** The key and its value as a line, or nothing in a game without decks. */
  static String write(Pack pack) {
    List<String> decks =
        pack.setup().decks().stream()
            .map(deck -> pack.decks().contains(deck) ? Notation.yaml(deck.id()) : whole(deck))
            .toList();
    return decks.isEmpty() ? "" : "decks: " + Notation.list(decks) + "\n";
  }

  private static String whole(Deck deck) {
    return "{name: %s, cards: {%s}}"
        .formatted(
            Notation.yaml(deck.name()),
            deck.cards().entrySet().stream()
                .map(card -> Notation.yaml(card.getKey()) + ": " + card.getValue())
                .collect(Collectors.joining(", ")));
  }
}
