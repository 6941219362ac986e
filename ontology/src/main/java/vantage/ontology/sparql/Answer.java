package vantage.ontology.sparql;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetStream;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.sparql.graph.GraphWrapper;
import org.apache.jena.sparql.resultset.ResultsWriter;
import vantage.ontology.sparql.QueryRefusedException.Reason;

/** The whole answer to a query, to be sent as UTF-8. */
public record Answer(String mediaType, String text) {
    /** A statement that is held in a graph, and again by its writer, takes the room of many values in a row. */
    private static final int STEPS_TO_A_STATEMENT = 25;

    private static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]?[\\d.]+$)[=+@\\t\\r-].*");

    /** The first of {@code accepted} that suits the query; with none at all, JSON for rows and Turtle for a graph. */
    static Lang format(Query query, List<String> accepted) {
        List<Lang> offered = query.isSelectType() || query.isAskType()
                ? List.of(ResultSetLang.RS_JSON, ResultSetLang.RS_XML, ResultSetLang.RS_CSV, ResultSetLang.RS_TSV)
                : List.of(Lang.TURTLE, Lang.JSONLD, Lang.RDFXML, Lang.NTRIPLES);
        return (accepted.isEmpty() ? List.of("*/*") : accepted)
                .stream()
                        .flatMap(range -> offered.stream().filter(format -> suits(format.getHeaderString(), range)))
                        .findFirst()
                        .orElseThrow(() -> new QueryRefusedException(
                                Reason.NO_SUCH_FORMAT,
                                "The answer to this query can be had as "
                                        + String.join(
                                                ", ",
                                                offered.stream()
                                                        .map(Lang::getHeaderString)
                                                        .toList()) + "."));
    }

    static Answer of(QueryExec execution, Lang format, Allowance allowance) {
        var bytes = new ByteArrayOutputStream();
        OutputStream limited = new OutputStream() {
            @Override
            public void write(int next) {
                write(new byte[] {(byte) next}, 0, 1);
            }

            @Override
            public void write(byte[] more, int from, int length) {
                allowance.checkAnswerOf((long) bytes.size() + length);
                bytes.write(more, from, length);
            }
        };
        Query query = execution.getQuery();
        if (query.isSelectType()) {
            RowSet rows = execution.select();
            ResultsWriter.create()
                    .lang(format)
                    .write(limited, format.equals(ResultSetLang.RS_CSV) ? inert(rows) : rows);
        } else if (query.isAskType()) {
            ResultsWriter.create().lang(format).write(limited, execution.ask());
        } else {
            Graph graph = new GraphWrapper(GraphFactory.createDefaultGraph()) {
                @Override
                public void add(Triple triple) {
                    allowance.spend(STEPS_TO_A_STATEMENT);
                    super.add(triple);
                }
            };
            if (query.isConstructType()) {
                execution.construct(graph);
            } else {
                execution.describe(graph);
            }
            RDFWriter.source(graph).lang(format).output(limited);
        }
        return new Answer(format.getHeaderString(), bytes.toString(StandardCharsets.UTF_8));
    }

    private static boolean suits(String mediaType, String range) {
        String wanted = range.replaceFirst("(?s);.*", "").strip().toLowerCase(Locale.ROOT);
        return wanted.equals("*/*")
                || wanted.equals(mediaType)
                || wanted.equals(mediaType.replaceFirst("/.*", "/*"))
                || wanted.equals(mediaType.replaceFirst("/.*\\+", "/"));
    }

    /** A spreadsheet would take a title that begins with "=" for a formula. */
    private static RowSet inert(RowSet rows) {
        return RowSetStream.create(rows.getResultVars(), Iter.map(rows, row -> {
            BindingBuilder safe = Binding.builder();
            row.forEach((name, value) -> safe.add(name, inert(value)));
            return safe.build();
        }));
    }

    private static Node inert(Node value) {
        return value.isLiteral()
                        && FORMULA.matcher(value.getLiteralLexicalForm()).matches()
                ? NodeFactory.createLiteralString("'" + value.getLiteralLexicalForm())
                : value;
    }
}
