package quint.web.internal.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.web.internal.look.Look;

/**
 * All that is served over HTTP: the page, from the jar, and the look of the pack. No path ever
 * reaches the disk.
 */
public final class PageFiles {
  private static final String FOLDER = "/quint/web/page/";
  private static final Map<String, String> LIBRARIES =
      Map.of("lib/preact.js", "/META-INF/resources/webjars/preact/10.24.3/dist/preact.module.js");
  private static final Pattern PAGE_FILE =
      Pattern.compile("([a-z0-9-]+/){0,4}[a-z0-9-]+\\.(html|js|css|svg|png)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "json",
          "application/json",
          "ttf",
          "font/ttf");

  /** A file, with its bytes both plain and compressed. */
  @SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
  record Served(String type, String tag, byte[] plain, byte[] gzipped) {}

  private record Shown(String folder, Pack pack) {}

  private final Map<String, Served> page = new HashMap<>();
  private volatile @Nullable Shown wanted;
  private @Nullable Shown made;
  private Map<String, Served> look = Map.of();

  /** Serves a pack's look in place of the last, and returns its address. Any thread may call it. */
  public String show(Pack pack, String key) {
    String folder = "pack/" + key + "/";
    wanted = new Shown(folder, pack);
    return folder + "look.json";
  }

  /**
   * The file at a path that is relative to the table. It may take a while, and is for one thread.
   */
  Optional<Served> find(String path) {
    Shown shown = wanted;
    if (shown != null && (path.startsWith(shown.folder()) || path.endsWith(".ttf"))) {
      if (!shown.equals(made)) {
        look =
            Look.files(shown.pack()).entrySet().stream()
                .collect(
                    Collectors.toMap(
                        file ->
                            (file.getKey().endsWith(".ttf") ? "" : shown.folder()) + file.getKey(),
                        file -> served(file.getKey(), file.getValue())));
        made = shown;
      }
      return Optional.ofNullable(look.get(path));
    }
    return Optional.of(path.isEmpty() ? "index.html" : path)
        .filter(PAGE_FILE.asMatchPredicate())
        .map(name -> page.computeIfAbsent(name, PageFiles::read));
  }

  private static @Nullable Served read(String name) {
    try (InputStream in =
        PageFiles.class.getResourceAsStream(LIBRARIES.getOrDefault(name, FOLDER + name))) {
      return in == null ? null : served(name, in.readAllBytes());
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  private static Served served(String name, byte[] plain) {
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(gzipped)) {
      out.write(plain);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    CRC32 sum = new CRC32();
    sum.update(plain);
    String type = Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
    return new Served(
        type, "W/\"%x-%x\"".formatted(plain.length, sum.getValue()), plain, gzipped.toByteArray());
  }
}
