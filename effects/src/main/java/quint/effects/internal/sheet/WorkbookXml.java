package quint.effects.internal.sheet;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import quint.effects.internal.yaml.TextFiles;

/**
 * Makes one part of a workbook safe for the library, which allocates as much as a cell's address or
 * a string's number says, and works out shared formulas at any cost. Formulas are dropped, since
 * only their stored results count.
 */
final class WorkbookXml {
  private static final int DEEPEST = 32;
  private static final int MOST_NAMES = 2_000;
  private static final int MOST_COLUMNS = 16_384;
  private static final int LONGEST_VALUE = 32_767;
  private static final Pattern ADDRESS = Pattern.compile("[A-Za-z]{1,3}[0-9]{1,7}");
  private static final Pattern STRING_NUMBER = Pattern.compile("[0-9]{0,6}");

  private final XMLEventFactory events = XMLEventFactory.newDefaultFactory();
  private final XMLEventReader in;
  private final XMLEventWriter out;

  /** The parser keeps each different name that it has met. */
  private final Set<Object> names = new HashSet<>();

  private int depth;
  private int cellsInRow;
  private String cellType = "";
  private boolean lacksResult;

  private WorkbookXml(XMLEventReader in, XMLEventWriter out) {
    this.in = in;
    this.out = out;
  }

  static byte[] safe(byte[] part) throws XMLStreamException {
    XMLInputFactory inputs = XMLInputFactory.newDefaultFactory();
    inputs.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    inputs.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    String text = TextFiles.tidy(new String(part, TextFiles.charsetOf(part)));
    StringWriter copy = new StringWriter();
    new WorkbookXml(
            inputs.createXMLEventReader(new StringReader(text)),
            XMLOutputFactory.newDefaultFactory().createXMLEventWriter(copy))
        .copy();
    return copy.toString().getBytes(StandardCharsets.UTF_8);
  }

  private void copy() throws XMLStreamException {
    while (in.hasNext()) {
      XMLEvent event = in.nextEvent();
      if (event.isStartElement()) {
        start(event.asStartElement());
      } else if (event.isEndElement()) {
        end(event.asEndElement().getName().getLocalPart());
        out.add(event);
      } else if (event.isCharacters()) {
        out.add(event);
      } else if (event.isProcessingInstruction()) {
        names.add(event.toString());
      }
      require(names.size() <= MOST_NAMES);
    }
    out.close();
  }

  private void start(StartElement element) throws XMLStreamException {
    names.add(element.getName());
    element.getAttributes().forEachRemaining(attribute -> names.add(attribute.getName()));
    element.getNamespaces().forEachRemaining(space -> names.add(space.toString()));
    switch (element.getName().getLocalPart()) {
      case "f" -> {
        in.getElementText();
        // Only a formula that gives text may have an empty result.
        lacksResult = !cellType.equals("str");
        return;
      }
      case "v" -> {
        value(element, in.getElementText());
        return;
      }
      case "c" -> cell(element);
      default -> {}
    }
    require(++depth <= DEEPEST);
    out.add(element);
  }

  private void cell(StartElement cell) throws XMLStreamException {
    require(cellType.isEmpty() && ++cellsInRow <= MOST_COLUMNS);
    cellType = "n";
    lacksResult = false;
    for (Iterator<Attribute> all = cell.getAttributes(); all.hasNext(); ) {
      Attribute attribute = all.next();
      String name = attribute.getName().getLocalPart();
      require(!name.equals("r") || ADDRESS.matcher(attribute.getValue()).matches());
      if (name.equals("t")) {
        require(attribute.getName().getPrefix().isEmpty() && !attribute.getValue().isEmpty());
        cellType = attribute.getValue();
      }
    }
  }

  private void value(StartElement element, String value) throws XMLStreamException {
    require(value.length() <= LONGEST_VALUE);
    require(!cellType.equals("s") || STRING_NUMBER.matcher(value).matches());
    lacksResult &= value.isEmpty();
    out.add(element);
    out.add(events.createCharacters(value));
    out.add(events.createEndElement(element.getName(), null));
  }

  private void end(String name) throws XMLStreamException {
    depth--;
    if (name.equals("row") && cellType.isEmpty()) {
      cellsInRow = 0;
    } else if (name.equals("c")) {
      if (lacksResult && cellType.equals("n")) {
        value(events.createStartElement("", "", "v"), Cells.NO_RESULT);
      }
      cellType = "";
    }
  }

  private static void require(boolean usual) throws XMLStreamException {
    if (!usual) {
      throw new XMLStreamException("no spreadsheet program writes this");
    }
  }
}
