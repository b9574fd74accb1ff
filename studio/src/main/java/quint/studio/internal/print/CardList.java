package quint.studio.internal.print;

import static quint.studio.internal.pdf.TextDirection.LEFT_TO_RIGHT_MARK;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Zone;

/** Says where each printed card starts. Cards that are only their attributes are taken together. */
final class CardList {
  private final Components box;

  CardList(Components box) {
    this.box = box;
  }

  List<String> lines() {
    Map<String, List<CardKind>> plain = new LinkedHashMap<>();
    List<String> single = new ArrayList<>();
    for (CardKind kind : box.kinds()) {
      if (PrintAndPlay.copies(box, kind) == 0) {
        continue;
      }
      if (kind.text().isEmpty()
          && box.attributes().stream().anyMatch(each -> each.of(kind).isPresent())) {
        plain.computeIfAbsent(whereItStarts(kind), first -> new ArrayList<>()).add(kind);
      } else {
        single.add(name(kind) + ": " + whereItStarts(kind) + ". " + kind.text());
      }
    }
    return Stream.concat(
            plain.entrySet().stream().map(group -> together(group.getValue(), group.getKey())),
            single.stream())
        .toList();
  }

  private String together(List<CardKind> kinds, String where) {
    List<String> ranges = new ArrayList<>();
    long combinations = 1;
    for (Attribute attribute : box.attributes()) {
      List<String> values =
          kinds.stream()
              .flatMap(kind -> attribute.of(kind).stream())
              .map(Attribute.Value::title)
              .distinct()
              .toList();
      if (!values.isEmpty()) {
        ranges.add(attribute.name() + " (" + String.join(", ", values) + ")");
        combinations *= values.size();
      }
    }
    if (kinds.size() == 1) {
      return name(kinds.get(0)) + ": " + where + ".";
    }
    return combinations == kinds.size() && ranges.size() > 1
        ? "Every " + String.join(" with every ", ranges) + ": of each, " + where + "."
        : kinds.stream().map(CardList::name).collect(Collectors.joining(", "))
            + ": of each, "
            + where
            + ".";
  }

  private static String name(CardKind kind) {
    return LEFT_TO_RIGHT_MARK + kind.name() + LEFT_TO_RIGHT_MARK;
  }

  private String whereItStarts(CardKind kind) {
    List<String> places = new ArrayList<>();
    if (kind.copies() > 0) {
      String where = kind.isMarker() ? " beside " : kind.startsIn() == Zone.BOARD ? " on " : " in ";
      box.startingPiles(kind).stream()
          .map(pile -> kind.copies() + where + pile(pile))
          .distinct()
          .forEach(places::add);
    }
    if (kind.supply() > 0) {
      places.add(kind.supply() + " in the supply");
    }
    return places.isEmpty()
        ? PrintAndPlay.copies(box, kind) + " set aside until a card calls for one"
        : String.join(" and ", places);
  }

  private String pile(Pile pile) {
    String title = box.isBasic() ? pile.name() : box.rule(pile).title();
    return (pile.holder() == null ? "the shared " : "each player's ") + title;
  }
}
