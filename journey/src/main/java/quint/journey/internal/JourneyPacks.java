package quint.journey.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.DeckList;
import quint.effects.internal.DeckRules;
import quint.effects.internal.PackFormat;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.saves.internal.Overlay;

/** Compiles the packs that a journey's games are played with, and reads names of their cards. */
final class JourneyPacks {
  private final Problems problems;
  private final Pack base;
  private final Overlay overlay;
  private final Pack pack;
  private final DeckRules anyDeck;

  /**
   * Compiles the journey's own keys over its pack.
   *
   * @param effects by marker, the relics and the twists. Each key is where its id was typed
   */
  JourneyPacks(
      Packs packs, Pack base, Fields journey, List<Node.Entry> effects, Problems problems) {
    this.problems = problems;
    this.base = base;
    SourcePosition spot = journey.spot();
    List<Node.Entry> cards = new ArrayList<>(journey.read("cards", Node::entries, List.of()));
    List<Node.Entry> keys = new ArrayList<>();
    if (!base.decks().isEmpty()) {
      keys.add(mapping("deck-rules", withoutDeckRules(cards, spot), spot));
    }
    effects.forEach(effect -> cards.add(marker(effect)));
    keys.add(mapping("cards", cards, spot));
    overlay =
        layer(
            layer(new Overlay(packs, base), "changes", changes(journey), spot),
            "journey",
            keys,
            spot);
    problems.throwIfAny();
    pack = overlay.compile();
    Components box = pack.rules().components();
    int most = Journey.largestDeck(box) > 0 ? DeckRules.MOST_CARDS : 0;
    anyDeck =
        DeckRules.of(pack)
            .orElseGet(
                () ->
                    new DeckRules(
                        new CardKind.Range(1, Math.max(1, Journey.largestDeck(box))),
                        box.kinds().stream()
                            .filter(kind -> !kind.isMarker())
                            .map(
                                kind ->
                                    new DeckRules.Limit(kind.id(), kind.name(), most, List.of()))
                            .toList(),
                        List.of(),
                        1));
  }

  /** The pack with all of the journey's cards and markers. */
  Pack pack() {
    return pack;
  }

  /** The same with a twist's changes, if it has any. */
  Pack changedBy(String rival, Fields twist) {
    return twist.get("changes").isEmpty()
        ? pack
        : layer(overlay, Rival.PREFIX + rival, changes(twist), twist.spot()).compile();
  }

  /** Every layer is in the latest format, and is played by the judgement of the journey's pack. */
  private Overlay layer(Overlay under, String suffix, List<Node.Entry> keys, SourcePosition spot) {
    List<Node.Entry> all =
        new ArrayList<>(
            List.of(
                Node.Entry.of("format", String.valueOf(PackFormat.VERSION), spot),
                Node.Entry.of("judged-as", base.name(), spot)));
    all.addAll(keys);
    return under.with(base.name() + "-" + suffix, all, spot);
  }

  Problem traced(Problem problem) {
    return overlay.traced(problem);
  }

  CardKind marker(String id) {
    return pack.rules().components().kind(id).orElseThrow();
  }

  /** A card that can be in a deck, by its id or its name. */
  CardKind card(Node name) {
    DeckRules.Limit found =
        anyDeck.cards().stream()
            .filter(card -> card.id().equals(name.name()))
            .findFirst()
            .or(
                () ->
                    anyDeck.cards().stream()
                        .filter(card -> Names.normal(card.name()).equals(name.name()))
                        .findFirst())
            .orElseThrow(
                () ->
                    name.error(
                        Names.unknown(
                            "card",
                            name.text(),
                            anyDeck.cards().stream().map(DeckRules.Limit::id).toList())));
    if (found.most() == 0) {
      throw name.error(found.name() + " can't be in a player's own deck in this game");
    }
    return pack.rules().components().kind(found.id()).orElseThrow();
  }

  /** A list of cards, or the name of one of the pack's decks. */
  Deck deck(Node node) {
    Optional<Deck> named = node instanceof Node.Scalar ? pack.deck(node.text()) : Optional.empty();
    return named.orElseGet(() -> DeckList.read(node, "", anyDeck, problems));
  }

  /** What a player has in a game of the pack as it comes. */
  Deck usualDeck() {
    Map<String, Integer> copies = new LinkedHashMap<>();
    base.rules()
        .components()
        .unpacked()
        .cards(Pile.of(PlayerId.PLAYER1, Zone.DECK))
        .forEach(card -> copies.merge(card.id(), 1, Integer::sum));
    return base.decks().stream().findFirst().orElseGet(() -> new Deck("Own deck", "", copies));
  }

  private List<Node.Entry> changes(Fields holder) {
    holder
        .get("changes")
        .ifPresent(
            node -> problems.attempt(() -> Setting.read(node, JourneyFormat.CHANGES, problems)));
    problems.throwIfAny();
    return holder.read("changes", Node::entries, List.of());
  }

  /** A run's deck grows and shrinks freely, so a pack's rules for building one are lifted. */
  private List<Node.Entry> withoutDeckRules(List<Node.Entry> newCards, SourcePosition spot) {
    List<Node.Entry> limits =
        Stream.concat(
                DeckRules.of(base).orElseThrow().cards().stream().map(DeckRules.Limit::id),
                newCards.stream().map(Node.Entry::name))
            .distinct()
            .map(id -> Node.Entry.of(id, String.valueOf(DeckRules.MOST_CARDS), spot))
            .toList();
    return Stream.concat(
            Stream.of(mapping("limits", limits, spot)),
            Stream.of("size", "without", "factions", "most-factions")
                .map(
                    key ->
                        new Node.Entry(
                            new Node.Scalar(key, false, spot), new Node.Scalar("", false, spot))))
        .toList();
  }

  /** A relic or a twist as a card of the pack. */
  private static Node.Entry marker(Node.Entry effect) {
    SourcePosition spot = effect.key().spot();
    List<Node.Entry> keys = new ArrayList<>(List.of(Node.Entry.of("is-lasting", "yes", spot)));
    if (effect.value().entry("name").isEmpty()) {
      keys.add(Node.Entry.of("name", English.title(effect.name().split("-", 2)[1]), spot));
    }
    effect.value().entries().stream()
        .filter(entry -> Setting.names(JourneyFormat.EFFECT).contains(entry.name()))
        .forEach(keys::add);
    return mapping(effect.name(), keys, spot);
  }

  private static Node.Entry mapping(String key, List<Node.Entry> entries, SourcePosition spot) {
    return new Node.Entry(new Node.Scalar(key, false, spot), new Node.Mapping(entries, spot));
  }
}
