package quint.client.internal.files;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.bots.internal.Seats;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.effects.BadInput;
import quint.engine.Transcript;
import quint.saves.SavedSeat;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;

/** Lists named saves and autosaves, and says what is in the selected one. */
public final class LoadScreen extends Page {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

  private record Entry(Path file, boolean automatic, Instant written) {
    String label() {
      return automatic
          ? "Autosave"
          : String.valueOf(file.getFileName()).replaceFirst("\\.jsonl$", "");
    }
  }

  private final App app;
  private final ScrollList<Entry> list = add(new ScrollList<>("Saves", Entry::label));
  private final List<Button> buttons;
  private final Map<Path, String> summaries = new HashMap<>();

  public LoadScreen(App app) {
    super("Load");
    this.app = app;
    list.whenEmpty("Nothing is saved yet. Games save themselves as you play.")
        .paintedBy(14, this::paintEntry)
        .onChoose(entry -> app.navigator().open(entry.file()));
    buttons =
        List.of(
            new Button("Timeline (T)", this::openTimeline).enabledWhen(list::isFocusable),
            new Button("Other file…", this::browse),
            new Button("Paste position", app.navigator()::pastePosition),
            new Button("Table editor", this::openEditor));
    buttons.forEach(this::add);
    app.inBackground(
        "Can't list saves",
        this::entries,
        entries -> {
          list.setItems(entries);
          if (!entries.isEmpty()) {
            list.focus();
          }
        });
  }

  @Override
  protected void layout(Rect body) {
    Rect inside = panel().inset(Pen.PADDING);
    list.place(inside.dropBottom(Button.HEIGHT + 5));
    Button.row(buttons, inside.takeBottom(Button.HEIGHT));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(panel());
  }

  @Override
  protected String help() {
    return list.selected().map(entry -> entry.file().toString()).orElse("");
  }

  @Override
  protected boolean key(Key key) {
    if (key.is(KeyEvent.VK_T)) {
      openTimeline();
    }
    return key.is(KeyEvent.VK_T);
  }

  private Rect panel() {
    return body().centered(420, body().height());
  }

  private void browse() {
    FilePicker.show(
        app, "Open a save or position", app.navigator()::open, ".jsonl", ".json", ".yaml", ".yml");
  }

  private void openEditor() {
    app.withLastPack(
        pack -> app.navigator().editor(pack, Transcript.newGame(pack.rules(), 0).settled()));
  }

  private void openTimeline() {
    list.selected()
        .map(Entry::file)
        .ifPresent(file -> app.prepare(() -> read(file), app.navigator()::timeline));
  }

  private GameFile read(Path file) {
    return new GameFiles(app.packs()).salvage(file);
  }

  private void paintEntry(Pen pen, Entry entry, Rect box, Shade ink) {
    Rect line = box.inset(4, 0);
    int nameWidth = line.width() * 3 / 10;
    PixelFont font = entry.automatic() ? PixelFont.TEXT : PixelFont.BOLD;
    pen.left(font, entry.label(), line.takeLeft(nameWidth), ink);
    pen.left(
        PixelFont.TEXT, summary(entry.file()), line.dropLeft(nameWidth + 4).dropRight(64), ink);
    pen.right(PixelFont.TEXT, WHEN.format(entry.written()), line, ink);
  }

  /** A file is read only once its line comes into sight. */
  private String summary(Path file) {
    if (summaries.putIfAbsent(file, "…") == null) {
      app.readFromDisk(() -> describe(file), text -> summaries.put(file, text));
    }
    return summaries.getOrDefault(file, "");
  }

  private String describe(Path path) {
    try {
      GameFile file = read(path);
      String seats = file.header().map(header -> ", " + who(header.seats())).orElse("");
      return file.pack().presentation().title()
          + seats
          + (file.damage().isPresent()
              ? ", damaged"
              : file.table().result() != null ? ", over" : ", turn " + file.table().turn());
    } catch (BadInput unusable) {
      return "✗ Can't be read";
    }
  }

  /** Many seats would leave no room for the turn, so they are only counted. */
  private static String who(List<SavedSeat> seats) {
    return seats.size() > 2
        ? seats.size() + " players"
        : seats.stream().map(LoadScreen::who).collect(Collectors.joining(" v "));
  }

  private static String who(SavedSeat seat) {
    return !seat.name().isEmpty() ? seat.name() : seat.isHuman() ? "you" : Seats.idIn(seat);
  }

  private List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    app.autosaves().files().forEach(file -> entries.add(entry(file, true)));
    if (Files.isDirectory(app.savesFolder())) {
      try (Stream<Path> files = Files.list(app.savesFolder())) {
        files
            .filter(FilePicker.endingIn(SaveNames.EXTENSION, ".yaml"))
            .forEach(file -> entries.add(entry(file, false)));
      } catch (IOException failure) {
        app.notice(app.savesFolder() + ": " + AtomicFile.reason(failure));
      }
    }
    entries.sort(
        Comparator.comparing(Entry::automatic)
            .thenComparing(Entry::written, Comparator.reverseOrder()));
    return entries;
  }

  private static Entry entry(Path file, boolean automatic) {
    return new Entry(file, automatic, Instant.ofEpochMilli(file.toFile().lastModified()));
  }
}
