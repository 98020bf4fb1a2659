import {
  type Criterion,
  type Failure,
  type Grades,
  mostFailed,
  type StudentGrade,
} from '../../grading/grade/grades.js';
import { clamp } from '../../terminal/clamp.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A criterion, as the table has it. */
export interface CriterionColumn {
  readonly criterion: Criterion;
  /** Its place in the assignment, and in each student's `failures`. */
  readonly index: number;
  readonly letter: string;
  readonly failedBy: number;
}

/** A class's grades as a table of students by criteria, with a cursor on one cell. */
export class Gradebook {
  readonly grades: Grades;
  /** The most failed first. */
  readonly columns: readonly CriterionColumn[];
  order: 'score' | 'name' = 'score';
  students: readonly StudentGrade[] = [];
  row = 0;
  column = 0;
  /** How many lines of the selected failure are scrolled out of sight. */
  scrolled = 0;

  constructor(grades: Grades) {
    const counts = new Map(mostFailed(grades).map(({ index, count }) => [index, count]));
    this.grades = grades;
    this.columns = grades.criteria
      .map((criterion, index) => ({ criterion, index, failedBy: counts.get(index) ?? 0 }))
      .sort((a, b) => b.failedBy - a.failedBy)
      .map((column, place) => ({ ...column, letter: LETTERS.charAt(place % LETTERS.length) }));
    this.#sort();
    // It opens on something to watch.
    this.row = Math.max(
      0,
      this.students.findIndex((_, row) => this.failureAt(row, 0)?.replay),
    );
  }

  get student(): StudentGrade | undefined {
    return this.students[this.row];
  }

  get failure(): Failure | null {
    return this.failureAt(this.row, this.column);
  }

  failureAt(row: number, column: number): Failure | null {
    return this.students[row]?.failures[this.columns[column]?.index ?? -1] ?? null;
  }

  moveTo(row: number, column: number): void {
    this.row = clamp(row, 0, this.students.length - 1);
    this.column = clamp(column, 0, this.columns.length - 1);
    this.scrolled = 0;
  }

  /** Down a criterion and then on to the next, so that like mistakes are read together. */
  jumpToFailure(way: 1 | -1): void {
    const rows = this.students.length;
    const cells = rows * this.columns.length;
    for (let distance = 1; distance <= cells; distance++) {
      const cell = (this.column * rows + this.row + way * distance + cells) % cells;
      const [row, column] = [cell % rows, Math.floor(cell / rows)];
      if (!this.failureAt(row, column)) continue;
      this.moveTo(row, column);
      return;
    }
  }

  /** The cursor stays with its student. */
  switchOrder(): void {
    const { student } = this;
    this.order = this.order === 'score' ? 'name' : 'score';
    this.#sort();
    this.row = student ? this.students.indexOf(student) : 0;
  }

  #sort(): void {
    const { students } = this.grades;
    this.students =
      this.order === 'name' ? students : students.toSorted((a, b) => a.score - b.score);
  }
}
