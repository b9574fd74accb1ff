package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.internal.CounterValues;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;

/** Finds a pack's cards by id or name, in any letter case. */
public final class CardNames {
  private final Components components;
  private final Map<String, CardKind> kinds = new HashMap<>();

  public CardNames(Components components) {
    this.components = components;
    components.kinds().forEach(kind -> kinds.put(Names.normal(kind.id()), kind));
    components.kinds().forEach(kind -> kinds.putIfAbsent(Names.normal(kind.name()), kind));
  }

  public Optional<CardKind> find(String typed) {
    CardKind exact = kinds.get(typed);
    return Optional.ofNullable(exact != null ? exact : kinds.get(Names.normal(typed)));
  }

  /** Why {@link #find} found nothing. */
  public String unknown(String typed) {
    return Names.unknown("card", typed, components.kinds().stream().map(CardKind::id).toList());
  }

  /** The cards of a list, which may have been typed with commas but without its brackets. */
  public List<Node> items(Node list) {
    if (!(list instanceof Node.Scalar scalar)
        || !scalar.typed().contains(",")
        || find(scalar.typed()).isPresent()) {
      return list.items();
    }
    List<Node> items = new ArrayList<>();
    Matcher item = Pattern.compile("[^,\\s][^,]*").matcher(scalar.typed());
    while (item.find()) {
      items.add(new Node.Scalar(item.group().strip(), false, scalar.spot().plus(item.start())));
    }
    return items;
  }

  /** Reads {@code id} or {@code id=value}. */
  public Card card(Node node) {
    String typed = node.text();
    int sign = find(typed).isPresent() ? -1 : typed.lastIndexOf('=');
    String name = (sign < 0 ? typed : typed.substring(0, sign)).strip();
    if (name.isEmpty()) {
      throw node.error("a card's name is missing here");
    }
    CardKind kind = find(name).orElseThrow(() -> node.error(unknown(name)));
    if (sign < 0) {
      return Card.of(kind);
    }
    Node written =
        new Node.Scalar(typed.substring(sign + 1).strip(), false, node.spot().plus(sign + 1));
    int value =
        written.name().matches("[+-]?[0-9.]+")
                || components.counter(kind.id()).type() == CounterRule.Type.NUMBER
            ? written.integer(Integer.MIN_VALUE, Integer.MAX_VALUE)
            : CounterValues.read(components.counter(kind.id()), kind.range(), written);
    if (value != kind.value() && !kind.range().contains(value)) {
      throw node.error(
          "%s can't have the value %s: values go from %s to %s"
              .formatted(kind.id(), value, kind.range().min(), kind.range().max()));
    }
    return Card.of(kind).withValue(value);
  }
}
