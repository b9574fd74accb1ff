package quint.saves.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;

/** One line of a save. It is written in ASCII, so that no editor's choice of encoding harms it. */
final class JsonLine {
  /** Enough for a table of 30,000 cards with all their details. */
  private static final int MAX_TOKENS = 500_000;

  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxTokenCount(MAX_TOKENS).build())
                  .build())
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private JsonLine() {}

  /** The line, with its line end. */
  static String write(JsonNode json) {
    try {
      return JSON.writeValueAsString(json) + "\n";
    } catch (JsonProcessingException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  static JsonNode read(String line) {
    if (line.indexOf('\uFFFD') >= 0) {
      throw new BadJson("it has bytes that are not text");
    } else if (line.length() > SaveLineReader.MAX_LINE_LENGTH) {
      throw new BadJson("it is too long: the limit is 32 MB a line");
    }
    try {
      return JSON.readTree(line);
    } catch (StreamConstraintsException huge) {
      throw new BadJson("it is past a limit on the size, number or nesting of values in a line");
    } catch (JsonProcessingException malformed) {
      throw new BadJson(
          "it is not valid JSON"
              + (malformed.getLocation() == null
                  ? ""
                  : " (from column " + malformed.getLocation().getColumnNr() + ")"));
    }
  }

  /**
   * Whether a line opens an object and ends before closing it, as an interrupted write leaves it.
   */
  static boolean isCutShort(String line) {
    if (line.length() > SaveLineReader.MAX_LINE_LENGTH) {
      return false;
    }
    // A file system that lost power may leave zeros in place of the last bytes.
    String text = line.replace('\0', ' ').strip();
    int depth = 0;
    boolean inString = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (inString && c == '\\') {
        at++;
      } else if (c == '"') {
        inString = !inString;
      } else if (!inString && c == '{') {
        depth++;
      } else if (!inString && c == '}') {
        depth--;
      }
      if (depth == 0) {
        return false;
      }
    }
    return true;
  }
}
