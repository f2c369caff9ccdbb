package creditledger.query.export;

import creditledger.api.access.Caller;
import creditledger.api.entry.EntryView;
import creditledger.web.Responses;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** The kinds of file that an account's entries can be exported as. */
enum ExportFormat {
    CSV("csv", CsvTable.MEDIA_TYPE) {
        @Override
        void write(Source entries, Caller caller, OutputStream out) throws IOException {
            CsvTable<EntryView> table = new CsvTable<>(out, EntryColumns.shownTo(caller));
            entries.forEach(table::write);
            table.finish();
        }
    },
    JSON_LINES("jsonl", ExportFormat.JSON_LINES_TYPE) {
        @Override
        void write(Source entries, Caller caller, OutputStream out) {
            entries.forEach(entry -> writeLine(out, Responses.json(caller, entry)));
        }
    };

    static final String JSON_LINES_TYPE = "application/jsonl";

    final String extension;
    final String mediaType;

    interface Source {
        void forEach(Consumer<EntryView> writer);
    }

    ExportFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    abstract void write(Source entries, Caller caller, OutputStream out) throws IOException;

    private static void writeLine(OutputStream out, byte[] line) {
        try {
            out.write(line);
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
