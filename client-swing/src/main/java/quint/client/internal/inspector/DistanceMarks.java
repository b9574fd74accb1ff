package quint.client.internal.inspector;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.ai.internal.Edit;
import quint.ai.internal.NearestRow;
import quint.client.internal.table.Marks;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.presenter.internal.view.SeatNote;

/** Writes on a table how far each board is from the goal. */
public final class DistanceMarks {
  private DistanceMarks() {}

  /** A note beside each player, unless the pack measures no distance. */
  public static Marks notes(Rules rules, Table table) {
    Map<PlayerId, SeatNote> notes = new EnumMap<>(PlayerId.class);
    for (PlayerId player : rules.components().players()) {
      NearestRow nearest = NearestRow.of(rules, table, player).orElse(null);
      if (nearest == null) {
        rules
            .scriptedDistance(table, player)
            .ifPresent(far -> notes.put(player, SeatNote.plain("Distance " + far)));
      } else {
        String row = nearest.row().stream().map(String::valueOf).collect(Collectors.joining(" "));
        notes.put(player, SeatNote.plain(nearest.distance() + " from " + row));
      }
    }
    return Marks.NONE.withNotes(notes);
  }

  /** The notes, and a tag on each card that must change or go to reach the nearest winning row. */
  public static Marks edits(Rules rules, Table table) {
    Map<Place, String> tags = new HashMap<>();
    for (PlayerId player : rules.components().players()) {
      for (Edit edit :
          NearestRow.of(rules, table, player).map(NearestRow::edits).orElse(List.of())) {
        Place place = new Place(Pile.of(player, Zone.BOARD), edit.slot());
        if (edit instanceof Edit.Change change) {
          tags.put(place, "→" + change.to());
        } else if (edit instanceof Edit.Delete) {
          tags.put(place, "×");
        }
      }
    }
    return notes(rules, table).withTags(tags);
  }
}
