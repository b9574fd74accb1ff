package quint.effects.internal.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;

/**
 * A zip file in memory. An entry is unpacked only when it is asked for, and only up to the size
 * that it states. A zip that would be unsafe to unpack is refused, since its next reader may do
 * that.
 */
public final class Archive {
  private static final int MOST_ENTRIES = 10_000;
  private static final int MOST_LISTING_BYTES = 2 << 20;

  /** What begins an entry in the list at a zip's end, and how long its fixed part is. */
  private static final int LISTED = 0x02014b50;

  private static final int LISTED_BYTES = 46;

  private static final Pattern LEADS_OUT = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");
  private static final Pattern HIDDEN = Pattern.compile("(^|/)(\\.|__MACOSX/)");

  private final String label;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> files = new TreeMap<>();

  /**
   * @param label what errors call it
   * @param notAZip what to say if it is none
   */
  public Archive(String label, byte[] bytes, String notAZip) {
    this.label = label;
    checkListing(bytes);
    try {
      zip =
          ZipFile.builder()
              .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
              .setIgnoreLocalFileHeader(true)
              .get();
    } catch (IOException | RuntimeException damaged) {
      throw error(notAZip);
    }
    Set<String> seen = new HashSet<>();
    Collections.list(zip.getEntries()).forEach(entry -> add(entry, seen));
  }

  /** A zip of these files, which is the same whenever it is made. */
  public static byte[] write(Map<String, byte[]> files, int level) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      out.setLevel(level);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  /** The paths of its files, with {@code /}. Hidden ones and those that macOS adds are left out. */
  public Set<String> paths() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** What errors call one of its files. */
  public String label(String path) {
    return label + "/" + path;
  }

  public byte[] read(String path, ByteBudget budget) {
    ZipArchiveEntry entry = Objects.requireNonNull(files.get(path));
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw error("this is locked with a password. Save it again without one.");
    } else if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
      throw error(
          Names.quote(path) + " is compressed in an unusual way. Zip it again, with Deflate.");
    }
    budget.take(label(path), entry.getSize());
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) entry.getSize());
      CRC32 sum = new CRC32();
      sum.update(bytes);
      if (sum.getValue() != entry.getCrc() || in.read() >= 0) {
        throw new IOException("another size or checksum than it states");
      }
      return bytes;
    } catch (IOException | RuntimeException damaged) {
      throw error("this is damaged: " + Names.quote(path) + " in it can't be unpacked");
    }
  }

  /** The library makes objects of the whole list before it can be asked how long that is. */
  private void checkListing(byte[] bytes) {
    ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int entries = 0;
    int listing = 0;
    for (int at = 0; at + LISTED_BYTES <= bytes.length; at++) {
      if (all.getInt(at) == LISTED) {
        // The lengths of its name, its extra fields and its comment.
        listing += all.getChar(at + 28) + all.getChar(at + 30) + all.getChar(at + 32);
        if (++entries > MOST_ENTRIES || listing > MOST_LISTING_BYTES) {
          throw error(
              "there are too many files in this: the limit is 10,000, and 2 MB for their list");
        }
      }
    }
  }

  private void add(ZipArchiveEntry entry, Set<String> seen) {
    String path = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
    String quoted = Names.quote(path);
    if (LEADS_OUT.matcher(path).find()) {
      throw error(quoted + " leads out of this zip, so it is not opened");
    } else if (path.isEmpty() || path.endsWith("/") || HIDDEN.matcher(path).find()) {
      return;
    } else if (entry.isUnixSymlink()) {
      throw error(quoted + " is a link, and a pack follows none. Zip the file itself.");
    } else if (!seen.add(TextFiles.composed(path).toLowerCase(Locale.ROOT))) {
      throw error(quoted + " is in this zip twice, so it is not opened");
    }
    files.put(path, entry);
  }

  private BadInput error(String message) {
    return new BadInput(Problem.in(label, message));
  }
}
