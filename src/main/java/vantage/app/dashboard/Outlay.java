package vantage.app.dashboard;

/**
 * The finished objects of one technique, or of all, against what was approved for them.
 *
 * @param logged how many of them have hours logged. The four figures that follow are of those alone
 * @param cost the hours worked, each priced at what an hour of that object's plan cost, devices included
 */
public record Outlay(
        int finished, int logged, double plannedHours, double workedHours, double plannedCost, double cost) {
    static final Outlay NONE = new Outlay(0, 0, 0, 0, 0, 0);

    Outlay plus(Outlay other) {
        return new Outlay(
                finished + other.finished,
                logged + other.logged,
                plannedHours + other.plannedHours,
                workedHours + other.workedHours,
                plannedCost + other.plannedCost,
                cost + other.cost);
    }
}
