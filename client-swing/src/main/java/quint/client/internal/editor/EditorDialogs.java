package quint.client.internal.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import quint.art.internal.pixel.PixelFont;
import quint.client.internal.app.App;
import quint.client.internal.app.DamagedSave;
import quint.client.internal.app.FilePicker;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.ScrollList;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;

/** What the table editor asks in a window of its own. */
final class EditorDialogs {
  private static final int MOST_ROWS = 10;
  private static final int MOST_PILES = 14;
  private static final int LINE = 12;

  private record Offer(PlayerId player, CardKind kind) {
    String label() {
      return kind.name() + " for " + player.title();
    }
  }

  private EditorDialogs() {}

  /** Lists the supply, and the cards and markers that abilities create. */
  static Dialog addCard(EditorModel editor, CardPainter painter) {
    List<Offer> offers = new ArrayList<>();
    for (PlayerId player : editor.draft().table().components().players()) {
      editor.draft().addable(player).forEach(kind -> offers.add(new Offer(player, kind)));
    }
    Dialog dialog =
        new Dialog("Add", offers.isEmpty() ? "Every card is already on the table." : "");
    ScrollList<Offer> list = new ScrollList<>("Cards", Offer::label);
    list.paintedBy(
        CardPainter.STRIP,
        (pen, offer, box, ink) -> {
          String role = offer.kind().isMarker() ? "marker for " : "for ";
          painter.paintStrip(pen, Card.of(offer.kind()), box.dropRight(100), ink);
          pen.right(PixelFont.TEXT, role + offer.player().title(), box.dropRight(3), ink);
        });
    list.onChoose(offer -> dialog.closeAndRun(() -> editor.add(offer.player(), offer.kind())));
    list.setItems(offers);
    return dialog
        .content(list, Math.min(offers.size(), MOST_ROWS) * CardPainter.STRIP)
        .button("Cancel", () -> {});
  }

  /** Lists the piles, drawn or not, to look into one or to put the held card on it. */
  static Dialog piles(EditorModel editor) {
    Table table = editor.draft().table();
    Dialog dialog = new Dialog(editor.held().isPresent() ? "Put it on" : "Look into", "");
    ScrollList<Pile> list =
        new ScrollList<>(
            "Piles",
            pile -> PileNames.of(table.components(), pile) + " (" + table.row(pile).size() + ")");
    list.onChoose(pile -> dialog.closeAndRun(() -> editor.choosePile(pile)));
    list.setItems(PileNames.inUse(table));
    return dialog
        .content(list, Math.min(list.items().size(), MOST_PILES) * LINE)
        .button("Cancel", () -> {});
  }

  /** Picks any position or save, and reads it in the background. */
  static void open(App app, Consumer<GameFile> opened) {
    Consumer<GameFile> accept =
        file -> DamagedSave.ifAccepted(app, file, () -> opened.accept(file));
    Consumer<Path> load = path -> app.prepare(() -> read(app, path), accept);
    FilePicker.show(app, "Open a position", load, ".yaml", ".yml", ".json", SaveNames.EXTENSION);
  }

  private static GameFile read(App app, Path path) {
    GameFile file = new GameFiles(app.packs()).salvage(path);
    if (file.onlyViewer().isPresent()) {
      throw new Refusal(
          "This network game is unfinished, and the editor would show your opponent's cards.");
    }
    return file;
  }
}
