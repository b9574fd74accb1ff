package quint.client.internal.editor;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.client.internal.app.App;
import quint.client.internal.app.DamagedSave;
import quint.client.internal.app.FilePicker;
import quint.client.internal.app.OpeningOverlay;
import quint.client.internal.app.ReplaceDialog;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Player;
import quint.engine.Refusal;
import quint.presenter.internal.Lineup;
import quint.saves.Positions;
import quint.saves.internal.FileKind;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;

/** What the table editor asks in a window of its own. */
final class EditorDialogs {
  private static final int MOST_ROWS = 10;

  private record Offer(Player player, CardKind kind) {
    String label() {
      return kind.name() + " for " + Lineup.NOBODY.name(player);
    }
  }

  private EditorDialogs() {}

  /** Lists the supply, and the cards and markers that abilities create. */
  static Dialog addCard(EditorModel editor, CardPainter painter) {
    List<Offer> offers =
        Stream.of(Player.values())
            .flatMap(
                player ->
                    editor.draft().addable(player).stream().map(kind -> new Offer(player, kind)))
            .toList();
    Dialog dialog =
        new Dialog("Add", offers.isEmpty() ? "Every card is already on the table." : "");
    ScrollList<Offer> list = new ScrollList<>("Cards", Offer::label);
    list.paintedBy(
            CardPainter.STRIP,
            (pen, offer, box, ink) -> {
              painter.paintStrip(pen, Card.of(offer.kind()), box.dropRight(100), ink);
              pen.right(
                  PixelFont.TEXT,
                  (offer.kind().isMarker() ? "marker for " : "for ")
                      + Lineup.NOBODY.name(offer.player()),
                  box.dropRight(3),
                  ink);
            })
        .onChoose(
            offer -> {
              dialog.close();
              editor.add(offer.player(), offer.kind());
            })
        .setItems(offers);
    return dialog
        .content(list, Math.min(offers.size(), MOST_ROWS) * CardPainter.STRIP)
        .button("Cancel", () -> {});
  }

  /** Picks any position or save, and reads it in the background. */
  static Screen open(App app, Consumer<GameFile> opened) {
    return new FilePicker(
        app,
        "Open a position",
        Path.of(""),
        FilePicker.endingIn(".yaml", ".yml", ".json", SaveNames.EXTENSION),
        path ->
            OpeningOverlay.cover(
                app,
                () -> read(app, path),
                file -> DamagedSave.ifAccepted(app, file, () -> opened.accept(file))));
  }

  static Dialog save(App app, EditorModel editor) {
    Dialog dialog = new Dialog("Save the position", "Name it, or give a whole path.");
    TextField name = new TextField("Name", 1024);
    name.setText(editor.draft().pack().name() + "-position");
    name.selectAll();
    name.onEnter(
        typed -> {
          dialog.close();
          saveAs(app, editor, typed);
        });
    return dialog
        .content(name, TextField.HEIGHT)
        .button("Save", () -> saveAs(app, editor, name.text()))
        .button("Cancel", () -> {});
  }

  private static GameFile read(App app, Path path) {
    GameFile file = new GameFiles(app.packs()).salvage(path);
    if (file.onlyViewer().isPresent()) {
      throw new Refusal(
          "This network game is unfinished, and the editor would show your opponent's cards.");
    }
    return file;
  }

  private static void saveAs(App app, EditorModel editor, String typed) {
    String name = typed.isBlank() ? "position" : typed.strip();
    Path file;
    try {
      file = app.savesFolder().resolve(name.matches("(?i).*\\.ya?ml") ? name : name + ".yaml");
    } catch (InvalidPathException bad) {
      app.message("Not saved", "A file can't have that name: " + bad.getReason());
      return;
    }
    DraftPosition draft = editor.draft();
    // Whoever answers "Replace" to a plain position means it.
    FileKind kind = FileKind.POSITION.keeping(FileKind.PUZZLE.isOne());
    ReplaceDialog.ifAgreed(
        app,
        file,
        kind,
        (guard, chosen) ->
            guard.write(chosen, kind, Positions.write(draft.pack(), draft.transcript())),
        () -> editor.markSaved(draft));
  }
}
