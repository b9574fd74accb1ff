package quint.studio.internal.pdf;

import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** The sizes of paper that nine poker cards fit on. */
public enum Paper {
  A4,
  LETTER;

  public PDRectangle size() {
    return this == A4 ? PDRectangle.A4 : PDRectangle.LETTER;
  }
}
