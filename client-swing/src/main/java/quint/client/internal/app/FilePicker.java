package quint.client.internal.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.saves.internal.AtomicFile;

/** Finds a file by browsing folders, or by a path that is typed or pasted. */
public final class FilePicker extends Page {
  private record Entry(String label, Path path, boolean folder) {
    static Entry of(Path path) {
      boolean folder = Files.isDirectory(path);
      return new Entry(path.getFileName() + (folder ? "/" : ""), path, folder);
    }
  }

  private final App app;
  private final Predicate<Path> wanted;
  private final Consumer<Path> picked;
  private final TextField typed = new TextField("Type or paste a path", 4096);
  private final ScrollList<Entry> list = new ScrollList<>("Files", Entry::label);
  private Path folder = Path.of("").toAbsolutePath();

  private FilePicker(App app, String title, Predicate<Path> wanted, Consumer<Path> picked) {
    super(title);
    this.app = app;
    this.wanted = wanted;
    this.picked = picked;
    add(list).onChoose(entry -> open(entry.path())).paintedBy(13, FilePicker::paintEntry);
    add(typed).onEnter(this::openTyped);
    browse(folder);
  }

  /** Opens a picker that lists the files with these endings. Any other may be typed. */
  public static void show(App app, String title, Consumer<Path> picked, String... endings) {
    app.push(new FilePicker(app, title, endingIn(endings), picked));
  }

  /** Accepts the files whose names end in one of these, in any letter case. */
  public static Predicate<Path> endingIn(String... endings) {
    return path -> Stream.of(endings).anyMatch(path.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  /**
   * A typed or pasted path, which may be in quotes or start with {@code ~}. Throws {@link
   * InvalidPathException}.
   */
  static Path resolve(Path folder, String typed) {
    String bare = typed.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    return folder.resolve(
        bare.matches("~([/\\\\].*)?") ? System.getProperty("user.home") + bare.substring(1) : bare);
  }

  @Override
  protected void layout(Rect body) {
    Rect inside = body.centered(400, body.height()).inset(Pen.PADDING);
    typed.place(inside.takeTop(TextField.HEIGHT));
    list.place(inside.dropTop(TextField.HEIGHT + 4));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(body().centered(400, body().height()));
  }

  @Override
  protected String help() {
    return "Pick a file, or type its path and press Enter.";
  }

  private static void paintEntry(Pen pen, Entry entry, Rect box, Shade ink) {
    pen.left(entry.folder() ? PixelFont.BOLD : PixelFont.TEXT, entry.label(), box.inset(4, 0), ink);
  }

  private void openTyped(String text) {
    try {
      open(resolve(folder, text));
    } catch (InvalidPathException bad) {
      app.notice("That is not a path: " + bad.getReason());
    }
  }

  private void open(Path path) {
    if (Files.isDirectory(path)) {
      browse(path.normalize());
    } else if (Files.exists(path)) {
      close();
      picked.accept(path);
    } else {
      app.notice("There is no file " + path);
    }
  }

  private void browse(Path next) {
    app.inBackground(
        "Can't list this folder",
        () -> entries(next),
        entries -> {
          folder = next;
          typed.setText(next.toString());
          typed.selectAll();
          list.setItems(entries);
          list.select(0);
          list.focus();
        });
  }

  private List<Entry> entries(Path of) {
    List<Entry> entries = new ArrayList<>();
    Optional.ofNullable(of.getParent())
        .ifPresent(parent -> entries.add(new Entry("↑ Up", parent, true)));
    try (Stream<Path> paths = Files.list(of)) {
      paths
          .map(Entry::of)
          .filter(entry -> !entry.label().startsWith("."))
          .filter(entry -> entry.folder() || wanted.test(entry.path()))
          .sorted(
              Comparator.comparing((Entry entry) -> !entry.folder())
                  .thenComparing(Entry::label, String.CASE_INSENSITIVE_ORDER))
          .forEach(entries::add);
    } catch (IOException failure) {
      app.notice(of + ": " + AtomicFile.reason(failure));
    }
    return entries;
  }
}
