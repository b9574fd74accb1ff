package quint.studio.internal.balance;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.internal.words.ControlCharacters;
import quint.saves.internal.FileKind;

/** A page that needs no script and no other file. */
abstract class HtmlPage {
  static final FileKind KIND =
      FileKind.matching(
          "a balance report", "\\A<!DOCTYPE html>(?s:.{0,300})<title>Balance of ", "html", "htm");

  private final StringBuilder html = new StringBuilder();

  /** Adds all that goes under the title. */
  abstract void body();

  /** The whole page, about the balance of something. */
  final String page(String subject) {
    String title = "Balance of " + escaped(subject);
    add("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>");
    add("<meta name='viewport' content='width=device-width, initial-scale=1'>");
    add("<title>" + title + "</title><style>\n" + styleSheet() + "</style></head><body>");
    add("<h1>" + title + "</h1>");
    body();
    return html + "</body></html>\n";
  }

  /** The headings are plain text, and the rows are cells of HTML. */
  final void table(List<String> headings, Stream<String> rows) {
    String body = rows.map(cells -> "<tr>" + cells + "</tr>\n").collect(Collectors.joining());
    if (!body.isEmpty()) {
      add("<table><tr>");
      headings.forEach(heading -> add("<th scope='col'>" + escaped(heading) + "</th>"));
      add("</tr>\n" + body + "</table>");
    }
  }

  final void note(String text) {
    add("<p class='note'>" + escaped(text) + "</p>");
  }

  final void add(String markup) {
    html.append(markup).append('\n');
  }

  static String name(String text) {
    return "<th scope='row'>" + escaped(text) + "</th>";
  }

  static String number(String text) {
    return "<td>" + text + "</td>";
  }

  static String escaped(String text) {
    return ControlCharacters.escaped(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }

  private static String styleSheet() {
    try (InputStream in =
        Objects.requireNonNull(HtmlPage.class.getResourceAsStream("report.css"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException brokenJar) {
      throw new UncheckedIOException(brokenJar);
    }
  }
}
