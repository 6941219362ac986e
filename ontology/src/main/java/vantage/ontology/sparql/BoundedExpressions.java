package vantage.ontology.sparql;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.expr.E_Divide;
import org.apache.jena.sparql.expr.E_Multiply;
import org.apache.jena.sparql.expr.E_Regex;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprAggregator;
import org.apache.jena.sparql.expr.ExprFunction1;
import org.apache.jena.sparql.expr.ExprFunction2;
import org.apache.jena.sparql.expr.ExprFunctionN;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.RegexEngine;
import org.apache.jena.sparql.expr.aggregate.AggGroupConcat;
import org.apache.jena.sparql.expr.aggregate.AggGroupConcatDistinct;
import org.apache.jena.sparql.expr.aggregate.Aggregator;
import org.apache.jena.sparql.expr.nodevalue.NodeValueOps;
import org.jspecify.annotations.Nullable;

/**
 * Makes expressions answer to a query's allowance. One regular expression can run for years, and thirty doublings of a
 * text or a number fill any memory, all within a single row.
 */
final class BoundedExpressions extends ExprTransformCopy {
    private static final int LONGEST_VALUE = 20_000;
    private static final int CHARACTERS_TO_A_STEP = 32;

    private final Allowance allowance;

    private BoundedExpressions(Allowance allowance) {
        this.allowance = allowance;
    }

    /** Must come before optimisation, which works out constant expressions. */
    static Op in(Op query, Allowance allowance) {
        var bounded = new BoundedExpressions(allowance);
        var groups = new TransformCopy() {
            @Override
            public Op transform(OpGroup group, Op rows) {
                return OpGroup.create(
                        rows,
                        group.getGroupVars(),
                        group.getAggregators().stream().map(bounded::aggregate).toList());
            }
        };
        return Transformer.transform(groups, bounded, query);
    }

    @Override
    public Expr transform(ExprFunction1 function, Expr argument) {
        return new Charged(super.transform(function, argument), 0);
    }

    @Override
    public Expr transform(ExprFunction2 function, Expr left, Expr right) {
        Expr copy = super.transform(function, left, right);
        return function instanceof E_Multiply || function instanceof E_Divide ? new Charged(copy, 0) : copy;
    }

    @Override
    public Expr transform(ExprFunctionN function, ExprList arguments) {
        return function instanceof E_Regex
                ? new TimedRegex(arguments)
                : new Charged(super.transform(function, arguments), 0);
    }

    private ExprAggregator aggregate(ExprAggregator original) {
        Aggregator aggregator = original.getAggregator();
        String separator = separatorOf(aggregator);
        if (separator == null) {
            return original;
        }
        Expr each = new Charged(aggregator.getExprList().get(0), separator.length());
        return new ExprAggregator(original.getVar(), aggregator.copy(new ExprList(each)));
    }

    /** Null unless it joins texts. */
    private static @Nullable String separatorOf(Aggregator aggregator) {
        if (aggregator instanceof AggGroupConcat all) {
            return String.valueOf(all.getSeparator());
        }
        return aggregator instanceof AggGroupConcatDistinct distinct ? String.valueOf(distinct.getSeparator()) : null;
    }

    /** The value of its argument, once its length has been paid for. */
    private final class Charged extends ExprFunction1 {
        private final int extra;

        Charged(Expr argument, int extra) {
            super(argument, "charged");
            this.extra = extra;
        }

        @Override
        public NodeValue eval(NodeValue value) {
            Node node = value.asNode();
            int length = (node.isLiteral() ? node.getLiteralLexicalForm() : node.toString()).length();
            if (length > LONGEST_VALUE) {
                throw allowance.stop("The query makes a value of more than " + LONGEST_VALUE + " characters.");
            }
            allowance.spend((length + extra) / CHARACTERS_TO_A_STEP);
            return value;
        }

        @Override
        public Expr copy(Expr argument) {
            return new Charged(argument, extra);
        }
    }

    private final class TimedRegex extends ExprFunctionN {
        TimedRegex(ExprList arguments) {
            super("timedRegex", arguments);
        }

        @Override
        public NodeValue eval(List<NodeValue> arguments) {
            String text = NodeValueOps.checkAndGetStringLiteral("REGEX", arguments.get(0))
                    .getLiteralLexicalForm();
            String flags = arguments.size() > 2 ? arguments.get(2).getString() : "";
            return NodeValue.booleanReturn(
                    RegexEngine.makePattern("REGEX", arguments.get(1).getString(), flags)
                            .matcher(new Watched(text, allowance))
                            .find());
        }

        @Override
        public Expr copy(ExprList arguments) {
            return new TimedRegex(arguments);
        }
    }

    /** Text that looks at the clock whenever it is read. */
    private record Watched(String text, Allowance allowance) implements CharSequence {
        @Override
        public char charAt(int index) {
            allowance.spend(0);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
