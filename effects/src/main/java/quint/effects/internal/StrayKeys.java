package quint.effects.internal;

import java.util.List;
import java.util.Optional;
import quint.effects.internal.script.Setting;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.yaml.Node;

/** Advice on keys that are wrongly indented, or brought along from other games. */
final class StrayKeys {
  private static final List<String> CARD_KEYS = Setting.names(PackFormat.CARD);
  private static final List<String> FOR_AN_ABILITY =
      List.of("ability", "effect", "effects", "action", "steps", "do", "description", "rules");
  private static final List<String> FOR_TAGS = List.of("type", "types", "kind", "class", "tribe");
  private static final List<String> FOR_COPIES = List.of("count", "quantity", "amount", "number");

  private StrayKeys() {}

  static Optional<String> inPack(Node.Entry entry) {
    if (looksLikeACard(entry)) {
      return Optional.of("If it is a card, indent it under \"cards:\", in line with the others.");
    }
    return CARD_KEYS.contains(entry.name())
        ? Optional.of("It belongs to a card: indent it further than that card's id.")
        : Optional.empty();
  }

  static Optional<String> inCard(Node.Entry entry) {
    String key = entry.name();
    if (Steps.builtIn().stream().anyMatch(step -> step.name().equals(key))) {
      return Optional.of("It is a step, so it goes under \"play:\", after a dash.");
    } else if (FOR_AN_ABILITY.contains(key)) {
      return Optional.of("A card's steps go under \"play\", and your own wording under \"text\".");
    } else if (FOR_TAGS.contains(key)) {
      return Optional.of("Words that sort cards go under \"tags\".");
    } else if (FOR_COPIES.contains(key)) {
      return Optional.of("How many each player has goes under \"copies\".");
    } else if (looksLikeACard(entry)) {
      return Optional.of("If it is another card, line it up with the id of the card above.");
    } else if (key.matches("[\\p{L}-]{1,30}")
        && entry.value() instanceof Node.Scalar number
        && number.typed().matches("-?[0-9]{1,9}")) {
      return Optional.of(
          "For a number of your own, write \"constants: {" + key + ": " + number.typed() + "}\".");
    }
    return Optional.empty();
  }

  /** Refuses a card's key that stands in line with the ids, and so would be read as a card. */
  static void refuseAsCard(Node.Entry entry) {
    if (CARD_KEYS.contains(entry.name())
        && !entry.value().isBlank()
        && !(entry.value() instanceof Node.Mapping)) {
      throw entry
          .key()
          .error(
              "\"" + entry.name() + "\" belongs to a card: indent it further than that card's id");
    }
  }

  private static boolean looksLikeACard(Node.Entry entry) {
    return entry.value() instanceof Node.Mapping keys
        && keys.pairs().stream().map(Node.Entry::name).anyMatch(CARD_KEYS::contains);
  }
}
