package vantage.ontology.sparql;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import vantage.ontology.rdf.Jena;
import vantage.ontology.sparql.PublishedGraphs.Entry;

/**
 * How records lie in the store: a named graph for each object, so that removing it can leave nothing behind, and their
 * versions in the default graph, which queries do not see. The caller holds a transaction.
 */
final class Shelving {
    private static final String GRAPH = "urn:vantage:published:";
    private static final String TERM = "urn:vantage:term:";
    private static final Node VERSION = NodeFactory.createURI("urn:vantage:index:version");
    private static final Node FIGURE = NodeFactory.createURI(TERM + "figure");
    private static final Node REASON = NodeFactory.createURI(TERM + "reason");
    private static final Node RULE =
            NodeFactory.createURI("http://www.cidoc-crm.org/cidoc-crm/P33_used_specific_technique");

    private Shelving() {}

    static void put(DatasetGraph store, Entry entry) {
        Graph records = Jena.union(entry.edmXml(), entry.paradataTurtle()).getGraph();
        // Figures, decisions and the definitions of our terms are most of each graph, and are left to the files.
        Set<Node> details = new HashSet<>();
        records.find(Node.ANY, FIGURE, Node.ANY).forEach(said -> details.add(said.getObject()));
        records.find(Node.ANY, REASON, Node.ANY).forEach(said -> details.add(said.getSubject()));
        records.find(Node.ANY, RULE, Node.ANY).forEach(said -> details.add(said.getObject()));
        Node name = name(entry.key());
        remove(store, entry.key());
        records.find()
                .filterDrop(said -> details.contains(said.getSubject())
                        || details.contains(said.getObject())
                        || said.getSubject().toString().startsWith(TERM))
                .forEach(said -> store.add(Quad.create(name, said)));
        store.getDefaultGraph().add(name, VERSION, NodeFactory.createLiteralString(entry.version()));
    }

    static void remove(DatasetGraph store, String key) {
        store.deleteAny(name(key), Node.ANY, Node.ANY, Node.ANY);
        store.getDefaultGraph().remove(name(key), VERSION, Node.ANY);
    }

    static Map<String, String> versions(DatasetGraph store) {
        Map<String, String> versions = new TreeMap<>();
        store.getDefaultGraph()
                .find(Node.ANY, VERSION, Node.ANY)
                .forEach(said -> versions.put(
                        URLDecoder.decode(said.getSubject().getURI().substring(GRAPH.length()), StandardCharsets.UTF_8),
                        said.getObject().getLiteralLexicalForm()));
        return versions;
    }

    private static Node name(String key) {
        return NodeFactory.createURI(GRAPH + URLEncoder.encode(key, StandardCharsets.UTF_8));
    }
}
