package quint.client.internal.editor;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.client.internal.inspector.DistanceMarks;
import quint.client.internal.table.Marks;
import quint.engine.Table;

/** What the editor draws on its table besides the cards. */
final class EditorMarks {
  private EditorMarks() {}

  static Marks of(EditorModel editor) {
    Table table = editor.draft().table();
    Marks notes =
        table.components().isBasic()
            ? DistanceMarks.notes(editor.draft().pack().rules(), table)
            : faceDownTags(table);
    return notes
        .withTargets(editor.gaps(), false)
        .withSelected(editor.held().stream().toList())
        .withGhost(editor.held().map(table::card).orElse(null));
  }

  /** The editor shows every face, so it must say which are down. */
  private static Marks faceDownTags(Table table) {
    return Marks.NONE.withTags(
        table.components().piles().stream()
            .flatMap(pile -> IntStream.range(0, table.row(pile).size()).mapToObj(pile::at))
            .filter(place -> table.card(place).faceDown())
            .collect(Collectors.toMap(place -> place, place -> "DOWN")));
  }
}
