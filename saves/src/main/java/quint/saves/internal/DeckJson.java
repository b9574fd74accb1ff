package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quint.effects.Deck;
import quint.effects.internal.DeckRules;
import quint.effects.internal.yaml.Names;

/** The JSON form of the seats' decks. Each is written out whole, so that it needs no other file. */
public final class DeckJson {
  private DeckJson() {}

  public static ArrayNode write(List<Deck> decks) {
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    for (Deck deck : decks) {
      ObjectNode json =
          list.addObject().put("id", deck.id()).put("name", deck.name()).put("about", deck.about());
      deck.cards().forEach(json.putObject("cards")::put);
    }
    return list;
  }

  /**
   * Reads decks, for a pack to check.
   *
   * @throws BadJson if these are not decks
   */
  public static List<Deck> read(Iterable<JsonNode> list) {
    List<Deck> decks = new ArrayList<>();
    list.forEach(deck -> decks.add(JsonFields.read("a deck", deck, DeckJson::deck)));
    return decks;
  }

  private static Deck deck(JsonFields json) {
    JsonNode counts = json.node("cards");
    if (!counts.isObject() || counts.size() > DeckRules.MOST_CARDS) {
      throw new BadJson("a deck's \"cards\" must be an object with at most 1,000 keys");
    }
    Map<String, Integer> cards = new LinkedHashMap<>();
    JsonFields.read(
        "a deck's cards",
        counts,
        each -> {
          counts
              .properties()
              .forEach(
                  card ->
                      cards.put(
                          Names.normal(card.getKey()),
                          each.integer(card.getKey().toLowerCase(Locale.ROOT))));
          return cards;
        });
    return new Deck(
        json.text("id"), json.text("name"), json.has("about") ? json.text("about") : "", cards);
  }
}
