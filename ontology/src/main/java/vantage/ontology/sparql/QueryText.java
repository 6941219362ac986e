package vantage.ontology.sparql;

import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.ENCODE_FOR_URI;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.EOF;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.FROM;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.GRAPH;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.IRIref;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.LPAREN;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.NIL;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.PNAME_LN;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.PNAME_NS;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.REPLACE;
import static org.apache.jena.sparql.lang.sparql_11.SPARQLParser11Constants.SERVICE;

import java.io.StringReader;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.Syntax;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.lang.sparql_11.JavaCharStream;
import org.apache.jena.sparql.lang.sparql_11.SPARQLParser11TokenManager;
import org.apache.jena.sparql.lang.sparql_11.Token;
import org.apache.jena.vocabulary.XSD;
import vantage.ontology.sparql.QueryRefusedException.Reason;

/**
 * Reads a stranger's query, and refuses whatever could fetch, load or run something. It looks at the parser's own tokens,
 * so nothing can hide in a subquery, an escape or a part of the grammar that a visitor forgets.
 */
final class QueryText {
    private static final int LONGEST = 10_000;

    /** Without a base of its own, the parser would resolve against the server's working folder, and tell its name. */
    private static final String BASE = "https://base.invalid/";

    private QueryText() {}

    static Query parse(String text) {
        if (text.length() > LONGEST) {
            throw refusal("The query is longer than " + LONGEST + " characters.");
        }
        Query query;
        try {
            query = QueryFactory.create(text, BASE, Syntax.syntaxSPARQL_11);
        } catch (JenaException e) {
            String where = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw refusal("This is not a SPARQL 1.1 query. " + where);
        }
        var tokens = new SPARQLParser11TokenManager(new JavaCharStream(new StringReader(text)));
        for (Token token = tokens.getNextToken(); token.kind != EOF; ) {
            Token next = tokens.getNextToken();
            check(token, next.kind == LPAREN || next.kind == NIL, query);
            token = next;
        }
        return query;
    }

    private static void check(Token token, boolean called, Query query) {
        switch (token.kind) {
            case SERVICE, FROM, GRAPH ->
                throw refusal(token.image + " is not offered. A query sees the published records, as one graph.");
            case REPLACE, ENCODE_FOR_URI ->
                throw refusal(token.image + " is not offered, since it can make text of any length.");
            case IRIref, PNAME_LN, PNAME_NS -> {
                String iri = token.kind == IRIref ? token.image.substring(1) : query.expandPrefixedName(token.image);
                if (called && (iri == null || !iri.startsWith(XSD.NS))) {
                    throw refusal("The function " + token.image + " is not offered. Only SPARQL's own functions and"
                            + " casts such as xsd:integer are.");
                }
            }
            default -> {}
        }
    }

    private static QueryRefusedException refusal(String message) {
        return new QueryRefusedException(Reason.BAD_QUERY, message);
    }
}
