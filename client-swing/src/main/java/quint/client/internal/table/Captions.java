package quint.client.internal.table;

import java.util.function.Function;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** Puts a table's spots into words. */
final class Captions {
  private Captions() {}

  static String of(Hotspot spot, TableView view, Function<Player, String> names) {
    if (spot instanceof Hotspot.Pile pile) {
      int count = view.table().cards(pile.player(), pile.zone()).size();
      return where(names.apply(pile.player()), pile.zone())
          + ", "
          + count
          + (count == 1 ? " card" : " cards");
    }
    Place place = spot instanceof Hotspot.Gap gap ? gap.place() : ((Hotspot.At) spot).place();
    String row = where(names.apply(place.player()), place.zone());
    if (spot instanceof Hotspot.Gap) {
      return "Slot " + (place.index() + 1) + " of " + row;
    }
    return view.card(spot)
        .map(
            card ->
                view.painter().describe(card)
                    + ", "
                    + row
                    + ", place "
                    + (place.index() + 1)
                    + ". "
                    + card.kind().text())
        .orElse("")
        .strip();
  }

  private static String where(String name, Zone zone) {
    return (name.equals("You") ? "your " : name + "'s ")
        + (zone == Zone.DISCARD ? "discard pile" : zone.id());
  }
}
