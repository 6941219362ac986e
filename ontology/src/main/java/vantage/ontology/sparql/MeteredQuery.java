package vantage.ontology.sparql;

import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Triple;
import org.apache.jena.graph.impl.GraphBase;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.optimize.Optimize;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIterProcessBinding;
import org.apache.jena.sparql.engine.main.OpExecutor;
import org.apache.jena.sparql.engine.main.OpExecutorFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.util.iterator.ExtendedIterator;

/** Sets up a query so that every statement that it reads, and every row that it makes, comes out of its allowance. */
final class MeteredQuery {
    private MeteredQuery() {}

    static QueryExec of(Query query, Graph data, Allowance allowance) {
        OpExecutorFactory executors = context -> new MeteredExecutor(context, allowance);
        RewriteFactory optimiser = context ->
                op -> Optimize.stdOptimizationFactory.create(context).rewrite(BoundedExpressions.in(op, allowance));
        return QueryExec.graph(new MeteredGraph(data, allowance))
                .query(query)
                .set(ARQConstants.sysOpExecutorFactory, executors)
                .set(ARQConstants.sysOptimizerFactory, optimiser)
                // A predicate such as <java:...> would otherwise load the class of that name.
                .set(ARQ.enablePropertyFunctions, false)
                .set(ARQ.propertyFunctions, false)
                .set(ARQ.httpServiceAllowed, false)
                .build();
    }

    /** It has no way to be written to. */
    private static final class MeteredGraph extends GraphBase {
        private final Graph data;
        private final Allowance allowance;

        MeteredGraph(Graph data, Allowance allowance) {
            this.data = data;
            this.allowance = allowance;
        }

        @Override
        protected ExtendedIterator<Triple> graphBaseFind(Triple pattern) {
            allowance.spend(0);
            return data.find(pattern).mapWith(found -> {
                allowance.spend(1);
                return found;
            });
        }
    }

    private static final class MeteredExecutor extends OpExecutor {
        private final Allowance allowance;

        MeteredExecutor(ExecutionContext context, Allowance allowance) {
            super(context);
            this.allowance = allowance;
        }

        @Override
        protected QueryIterator exec(Op op, QueryIterator input) {
            return new QueryIterProcessBinding(super.exec(op, input), execCxt) {
                @Override
                public Binding accept(Binding row) {
                    allowance.spend(Math.max(1, row.size()));
                    return row;
                }
            };
        }
    }
}
