AM_CPPFLAGS += -DTYPESETTER_INSTALLED='"$(pkglibexecdir)"'

if HAVE_CAIRO
pkglibexec_PROGRAMS = gridwit-pdf
gridwit_pdf_SOURCES = src/pdf/main.c src/pdf/pdf.c src/pdf/pdf.h
gridwit_pdf_CPPFLAGS = $(AM_CPPFLAGS) $(CAIRO_CFLAGS)
gridwit_pdf_LDADD = libgridwit.a $(JANSSON_LIBS) $(CAIRO_LIBS)
endif
