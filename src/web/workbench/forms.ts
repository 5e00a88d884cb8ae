/** Gives the handler each field of the form as a number. */
export function onNumbers(handle: (numberOf: (name: string) => number) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    handle((name) => Number(fields.get(name)));
  };
}
